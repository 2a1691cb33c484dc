import { type Caller, signedIn } from '../../accounts/caller.ts';
import type { Infrastructure } from '../../db/infrastructure.ts';
import type { Games } from '../../lobby/games.ts';
import type { Lobbies } from '../../lobby/lobbies.ts';
import { badInput, Refusal } from '../../support/refusal.ts';
import { deleteTables } from '../finals/removal.ts';
import type { Member, Night } from '../snapshot/rows.ts';
import { found } from '../snapshot/transactions.ts';
import type { Seen } from '../snapshot/view.ts';
import { OTHER } from '../titles/catalogue.ts';
import { type Layout, layTables, refuseIfOpen, type RoundSetup } from './lay-tables.ts';
import { holdUpAt, latestRound, type Table } from './night-state.ts';
import type { Nights } from './nights.ts';
import { checkTables, planTables, type SeatingWish } from './plan.ts';
import { type SeatAssigner, unlessRefused } from './seat-assigner.ts';
import type { Tables } from './split-tables.ts';

export interface NewRound extends RoundSetup, SeatingWish {
  /** In place of `seating` and `tableSize`. */
  readonly tables?: Tables | null;
}

export interface RoundParts extends Infrastructure {
  readonly games: Games;
  readonly lobbies: Lobbies;
}

/** The rounds of a night: its tables and their games. */
export class Rounds {
  constructor(
    private readonly nights: Nights,
    private readonly seatAssigner: SeatAssigner,
    private readonly parts: RoundParts,
  ) {}

  /** A proposal. It stores nothing. */
  async propose(
    caller: Caller | null,
    nightId: string,
    wish: SeatingWish,
  ): Promise<Seen<Member[][]>> {
    const night = found(
      await this.nights.find(signedIn(caller), { id: nightId }),
      'night',
      'nightId',
    );
    const { view } = night;
    view.require('ORGANISER');
    const tables = await planTables(
      view.snapshot,
      await this.nights.stateOf(night),
      wish,
      this.parts.random,
    );
    return { view, it: tables.map((memberIds) => view.snapshot.roster.getAll(memberIds)) };
  }

  open(caller: Caller | null, round: NewRound): Promise<Seen<Night>> {
    return this.openWith(caller, round, {
      choose: ({ snapshot, nightState }) =>
        round.tables
          ? checkTables(snapshot, round.tables, round)
          : planTables(snapshot, nightState, round, this.parts.random),
    });
  }

  /** The tables are stored first, so a retry with the same key opens whichever games are missing. */
  async openWith(someone: Caller | null, round: RoundSetup, layout: Layout): Promise<Seen<Night>> {
    const caller = signedIn(someone);
    const { playerId, name } = caller;
    const { kind } = round;
    if (kind === OTHER && !round.realCards)
      throw badInput(
        'realCards',
        'Another game is not refereed here, so its round needs real cards.',
      );
    // Checked first, so that a bad setting is refused before any table is stored.
    const { lobbies } = this.parts;
    const settings = round.realCards
      ? null
      : await lobbies.settingsFor(caller, kind, round.settings);
    let tableIds: string[] = [];
    const night = await this.nights.change(someone, round.nightId, 'nightId', async (change) => {
      tableIds = (await layTables(change, { ...round, settings }, layout)).map(({ id }) => id);
    });
    if (settings !== null) {
      const lobby = {
        leagueId: night.view.snapshot.league.id,
        settings,
        host: { playerId, name },
        opening: { isAtNight: true },
        sitters: [],
      };
      for (const id of tableIds)
        await lobbies.createOnce(kind, lobby, { creationKey: id, creationHash: id });
    }
    await this.seatAssigner.seat(night, () => true);
    return night;
  }

  /** Starts each lobby of the latest round that is ready, or only the one with this number. */
  async start(
    caller: Caller | null,
    nightId: string,
    number: number | null = null,
  ): Promise<Seen<Night>> {
    // A change with no work still frees any seat of someone who no longer belongs in it.
    const night = await this.seatAssigner.change(caller, nightId, () => Promise.resolve());
    const { roster } = night.view.snapshot;
    const nightState = await this.nights.stateOf(night);
    const startTable = async (table: Table): Promise<void> => {
      const holdUp = holdUpAt(roster, nightState, table);
      if (holdUp !== null) throw new Refusal('WRONG_PHASE', holdUp);
      if (table.game?.status === 'LOBBY')
        await this.parts.games.move(caller, { gameId: table.game.id }, { name: 'START_GAME' });
    };
    const tables = latestRound(nightState);
    if (number !== null) {
      const table = tables.find((each) => each.number === number);
      await startTable(found(table, 'table', 'table'));
      return night;
    }
    const starts = tables.map(startTable);
    // A table that is not ready waits. Any other fault, such as a deck that is gone, is told.
    for (const start of await Promise.allSettled(starts)) {
      const error: unknown = start.status === 'rejected' ? start.reason : null;
      if (error instanceof Error && !(error instanceof Refusal && error.code === 'WRONG_PHASE'))
        throw error;
    }
    return night;
  }

  /** Takes back the latest round, unless it has a result, and abandons its games. */
  async cancel(caller: Caller | null, nightId: string, round: number): Promise<Seen<Night>> {
    let tables: Table[] = [];
    const night = await this.nights.change(caller, nightId, 'nightId', async (change) => {
      const { snapshot, night, nightState } = change;
      tables = latestRound(nightState);
      if (tables[0]?.round !== round)
        throw badInput('round', 'Only the latest round can be cancelled.');
      if (snapshot.resultsOn(night.date).some((result) => result.round === round)) {
        throw new Refusal('CONFLICT', `Round ${round} has a result. Void that first.`);
      }
      await deleteTables(
        change,
        tables.map(({ id }) => id),
      );
    });
    for (const { game } of tables) {
      if (game)
        await unlessRefused(
          this.parts.games.move(caller, { gameId: game.id }, { name: 'ABANDON_GAME' }),
        );
    }
    return night;
  }

  /** Ending it again changes nothing. */
  endNight(caller: Caller | null, nightId: string): Promise<Seen<Night>> {
    return this.nights.change(caller, nightId, 'nightId', async (change) => {
      const { tx, night, nightState, now, revise } = change;
      if (night.endedAt !== null) return;
      refuseIfOpen(nightState.tables);
      revise();
      await tx.night.update({ where: { id: nightId }, data: { endedAt: new Date(now) } });
    });
  }
}
