import { type Caller, signedIn } from '../../accounts/caller.ts';
import type { Seat } from '../../engine/rules/types.ts';
import type { Live } from '../../engine/runtime/live.ts';
import { Refusal } from '../../support/refusal.ts';
import { deleteTables } from '../finals/removal.ts';
import { memberGiven } from '../people/members.ts';
import type { Member, Night } from '../snapshot/rows.ts';
import { found } from '../snapshot/transactions.ts';
import type { Seen } from '../snapshot/view.ts';
import { latestRound, memberPlayedBy, resultAt, tableOf } from './night-state.ts';
import type { NightChange, Nights } from './nights.ts';
import type { RoundParts } from './rounds.ts';
import { type SeatAssigner, type TableGame, unlessRefused } from './seat-assigner.ts';
import { isWaiting, takeOff } from './table-members.ts';
import { checkFree, moveTo, storeTable, tableNumbered } from './table-moves.ts';

/** Changes to the tables of a round that is open, as people come and go. */
export class TableChanges {
  constructor(
    private readonly nights: Nights,
    private readonly seatAssigner: SeatAssigner,
    private readonly parts: RoundParts & { live: Live },
  ) {}

  /** For a latecomer, who has no table yet. */
  add(
    caller: Caller | null,
    nightId: string,
    number: number,
    memberId: string,
  ): Promise<Seen<Night>> {
    const work = (change: NightChange): Promise<void> => {
      const member = memberGiven(change.snapshot.roster, memberId, 'memberId');
      const table = tableNumbered(change, number);
      const own = tableOf(change.snapshot.roster, change.nightState, member);
      if (own && own !== table) {
        const message = `${member.name} is at table ${own.number}.`;
        throw new Refusal('CONFLICT', message, { field: 'memberId' });
      }
      return moveTo(change, [], member, table);
    };
    const isWanted = ({ id }: Member): boolean => id === memberId;
    return this.seatAssigner.change(caller, nightId, work, { isWanted });
  }

  /** To the table with this number, or with null to none. */
  async move(
    caller: Caller | null,
    nightId: string,
    memberId: string,
    number: number | null,
  ): Promise<Seen<Night>> {
    const games = await this.gamesFor(caller, nightId);
    const work = (change: NightChange): Promise<void> => {
      const member = memberGiven(change.snapshot.roster, memberId, 'memberId');
      if (number !== null) return moveTo(change, games, member, tableNumbered(change, number));
      checkFree(change, games, member);
      return takeOff(change, [member], latestRound(change.nightState));
    };
    const isWanted = ({ id }: Member): boolean => id === memberId;
    return this.seatAssigner.change(caller, nightId, work, { isWanted });
  }

  /** It plays what the round's other tables play, with their settings. */
  async addTable(
    someone: Caller | null,
    nightId: string,
    memberIds: string[],
  ): Promise<Seen<Night>> {
    const caller = signedIn(someone);
    const games = await this.gamesFor(caller, nightId);
    let added: { id: string; like: TableGame | undefined } | undefined;
    const night = await this.seatAssigner.change(caller, nightId, async (change) => {
      const round = change.nightState.tables.at(-1)?.round;
      const like = games.find(({ table }) => table.round === round);
      added = { id: await storeTable(change, games, memberIds), like };
    });
    if (!added?.like) return night;
    const { kind, leagueId, settings, opening } = added.like.state;
    const lobby = {
      leagueId,
      settings,
      host: { playerId: caller.playerId, name: caller.name },
      opening: { ...opening, isAtNight: true },
      sitters: [],
    };
    const origin = { creationKey: added.id, creationHash: added.id };
    await this.parts.lobbies.createOnce(kind, lobby, origin);
    await this.seatAssigner.seat(night, ({ id }) => memberIds.includes(id));
    return night;
  }

  /** For a table of any round that never played. Removing it again changes nothing. */
  removeTable(caller: Caller | null, nightId: string, tableId: string): Promise<Seen<Night>> {
    return this.seatAssigner.change(caller, nightId, async (change) => {
      const { snapshot, night, nightState } = change;
      const table = nightState.tables.find(({ id }) => id === tableId);
      if (!table) return;
      if (resultAt(snapshot, night, table))
        throw new Refusal('CONFLICT', `Table ${table.number} has a result.`);
      if (!isWaiting(change, table) && table.game?.status !== 'ABANDONED')
        throw new Refusal('WRONG_PHASE', `Table ${table.number} has already started.`);
      await deleteTables(change, [table.id]);
    });
  }

  /**
   * A member of the night who enters a table's own code moves to it, if they are free to. A heat or
   * a final refuses all but its own members, as anyone who sat in could become champion.
   */
  async welcome(caller: Caller, tableId: string): Promise<void> {
    const { prisma } = this.parts;
    const row = await prisma.nightTable.findUnique({ where: { id: tableId } });
    if (!row) return;
    const night = await this.nights.find(caller, { id: row.nightId });
    const nightState = night && (await this.nights.stateOf(night));
    const member =
      nightState && memberPlayedBy(night.view.snapshot.roster, nightState, caller.playerId);
    const isOwnTable =
      member && tableOf(night.view.snapshot.roster, nightState, member)?.id === tableId;
    if (!isOwnTable && (await prisma.finalTable.count({ where: { tableId } })) > 0) {
      const message =
        'These seats are kept for those who qualified. If you did, scan the night’s QR code. Anyone can watch.';
      throw new Refusal('FORBIDDEN', message);
    }
    if (!member) return;
    const memberId = member.id;
    const games = await this.seatAssigner.gamesOf(nightState);
    const { state } = games.find(({ table }) => table.id === tableId) ?? {};
    if (state?.status !== 'LOBBY' || state.removedIds.includes(caller.playerId)) return;
    const work = (change: NightChange): Promise<void> => {
      const table = latestRound(change.nightState).find(({ id }) => id === tableId);
      return moveTo(change, games, change.snapshot.roster.get(memberId), found(table, 'table'));
    };
    const isWanted = ({ id }: Member): boolean => id === memberId;
    await unlessRefused(
      this.seatAssigner.change(caller, night.it.id, work, { role: null, isWanted }),
    );
  }

  async seatsIn(gameId: string): Promise<readonly Seat[] | null> {
    return (await this.parts.live.read(gameId))?.seats ?? null;
  }

  /** Read before the league is locked, as a game is never read under that lock. */
  private async gamesFor(caller: Caller | null, nightId: string): Promise<TableGame[]> {
    const night = await this.nights.find(signedIn(caller), { id: nightId });
    return night?.view.isOrganiser
      ? this.seatAssigner.gamesOf(await this.nights.stateOf(night))
      : [];
  }
}
