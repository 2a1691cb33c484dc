import { isDeepStrictEqual } from 'node:util';
import type { Caller } from '../../accounts/caller.ts';
import type { Infrastructure } from '../../db/infrastructure.ts';
import { hasEnded } from '../../engine/rules/seats.ts';
import type { ServiceAct } from '../../engine/rules/service-acts.ts';
import type { GameState, Seat } from '../../engine/rules/types.ts';
import type { Live } from '../../engine/runtime/live.ts';
import type { Lobbies } from '../../lobby/lobbies.ts';
import { Refusal } from '../../support/refusal.ts';
import { LEAGUE_TOPIC } from '../snapshot/cache.ts';
import type { Roster } from '../snapshot/roster.ts';
import type { Member, Night } from '../snapshot/rows.ts';
import type { Seen } from '../snapshot/view.ts';
import {
  latestRound,
  memberInSeat,
  type NightState,
  playerIdOf,
  type Table,
  tableOf,
} from './night-state.ts';
import { NIGHT_PLAYERS_TOPIC } from './night-watch.ts';
import type { NightChange, Nights } from './nights.ts';
import { putAt } from './table-members.ts';

/** So that a notice stays under the 8,000 bytes of a NOTIFY. */
const PLAYERS_IN_A_NOTICE = 200;

export interface TableGame {
  readonly table: Table;
  readonly state: GameState;
}

interface ChangeOptions {
  /** The argument that names the night. */
  readonly field?: string;
  /** Null where `work` checks the caller's right itself. */
  readonly role?: 'ORGANISER' | null;
  /** Who is offered a seat even if their table and phone stay the same, as on a second try. */
  readonly isWanted?: (member: Member) => boolean;
  readonly approver?: Caller;
}

/** One seat or table that will not do as asked must not hold up the rest of the room. */
export async function unlessRefused(attempt: Promise<unknown>): Promise<void> {
  try {
    await attempt;
  } catch (error) {
    if (!(error instanceof Refusal) || error.code === 'UNAVAILABLE') throw error;
  }
}

/** By member id: their table in the latest round, and who plays as them. */
function placesIn(roster: Roster, nightState: NightState): Map<string, string> {
  return new Map(
    latestRound(nightState).flatMap(({ id, memberIds }) =>
      roster
        .getAll(memberIds)
        .map((member) => [member.id, `${id} ${playerIdOf(roster, nightState, member)}`] as const),
    ),
  );
}

/** Whether a seat's member belongs elsewhere, or its player no longer plays as them. */
function isMisplaced(roster: Roster, nightState: NightState, table: Table, seat: Seat): boolean {
  const member = memberInSeat(roster, nightState, seat);
  if (!member) return false;
  const own = tableOf(roster, nightState, member);
  // Someone who came by the game's code may stay, unless another table waits for them.
  if (seat.memberId === null) return own !== undefined && own.id !== table.id;
  const playerId = playerIdOf(roster, nightState, member);
  return own?.id !== table.id || (playerId !== seat.playerId && playerId !== seat.firstPlayerId);
}

/** Keeps the seats in the games of a night's latest round in step with its tables. */
export class SeatAssigner {
  constructor(
    private readonly nights: Nights,
    private readonly parts: Infrastructure & { live: Live; lobbies: Lobbies },
  ) {}

  /** Changes who is present, plays as whom or sits where, and then the seats to match. */
  async change(
    caller: Caller | null,
    nightId: string,
    work: (change: NightChange) => Promise<unknown>,
    { field = 'nightId', role = 'ORGANISER', isWanted, approver }: ChangeOptions = {},
  ): Promise<Seen<Night>> {
    let tablesBefore: readonly Table[] = [];
    let placesBefore = new Map<string, string>();
    const remembering = (change: NightChange): Promise<unknown> => {
      tablesBefore = change.nightState.tables;
      placesBefore = placesIn(change.snapshot.roster, change.nightState);
      return work(change);
    };
    const night = await this.nights.change(caller, nightId, field, remembering, role);
    const nightState = await this.nights.stateOf(night);
    for (const { id, game } of tablesBefore) {
      if (game?.status === 'LOBBY' && !nightState.tables.some((table) => table.id === id))
        await this.act(game.id, { name: 'CLOSE_LOBBY' });
    }
    const places = placesIn(night.view.snapshot.roster, nightState);
    const hasMoved = ({ id }: Member): boolean => places.get(id) !== placesBefore.get(id);
    await this.seat(night, (member) => hasMoved(member) || (isWanted?.(member) ?? false), approver);
    return night;
  }

  /**
   * Frees the lobby seats of those who do not belong in them, and seats the wanted members who have
   * a phone. One whose seat in a running game is on another phone asks for it, and `approver`, an
   * organiser who has just vouched for them, approves if allowed.
   */
  async seat(
    night: Seen<Night>,
    isWanted: (member: Member) => boolean,
    approver?: Caller,
  ): Promise<void> {
    const { roster } = night.view.snapshot;
    const nightState = await this.nights.stateOf(night);
    const freed = await this.freeMisplacedSeats(roster, nightState);
    const needsSeat = (member: Member): boolean => isWanted(member) || freed.has(member);
    const games = await this.gamesOf(nightState);
    if (!(await this.putBackThoseDealtIn(night, games))) {
      await Promise.all(
        games.map(async ({ table, state }) => {
          if (hasEnded(state)) return;
          for (const member of roster.getAll(table.memberIds).filter(needsSeat))
            await unlessRefused(this.seatOne(roster, nightState, state, member, approver));
        }),
      );
    }
    // Games are outside the league's lock, so the tables may have changed under the steps above.
    const latest = games.length > 0 ? await this.nights.stateOf(night) : nightState;
    if (!isDeepStrictEqual(placesIn(roster, latest), placesIn(roster, nightState)))
      return this.seat(night, needsSeat, approver);
    this.announce(night, latest);
  }

  /** The latest round's tables that have a game. */
  async gamesOf(nightState: NightState): Promise<TableGame[]> {
    const reads = latestRound(nightState).map(async (table) => {
      const state = table.game && (await this.parts.live.read(table.game.id));
      return state ? [{ table, state }] : [];
    });
    return (await Promise.all(reads)).flat();
  }

  private async freeMisplacedSeats(roster: Roster, nightState: NightState): Promise<Set<Member>> {
    const freed = new Set<Member>();
    for (const { table, state } of await this.gamesOf(nightState)) {
      if (state.status !== 'LOBBY') continue;
      for (const seat of state.seats) {
        const member = memberInSeat(roster, nightState, seat);
        if (!member || !isMisplaced(roster, nightState, table, seat)) continue;
        await this.act(state.id, { name: 'UNSEAT_PLAYER', playerId: seat.playerId });
        freed.add(member);
      }
    }
    return freed;
  }

  /** A game may start just as someone is taken off its table. They then stay. True if one did. */
  private async putBackThoseDealtIn(
    { view, it }: Seen<Night>,
    games: readonly TableGame[],
  ): Promise<boolean> {
    const { roster } = view.snapshot;
    const dealtIn = games
      .filter(({ state }) => state.status !== 'LOBBY' && state.status !== 'ABANDONED')
      .flatMap(({ table, state }) =>
        state.seats.flatMap(({ memberId }) =>
          memberId !== null && roster.knows(memberId)
            ? { table, member: roster.get(memberId) }
            : [],
        ),
      );
    const stray = dealtIn.find(({ member }) =>
      dealtIn.every(
        (each) => each.member !== member || !roster.getAll(each.table.memberIds).includes(member),
      ),
    );
    if (!stray) return false;
    const putBack = (change: NightChange): Promise<void> =>
      putAt(change, change.snapshot.roster.get(stray.member.id), stray.table.id);
    await this.change(view.caller, it.id, putBack, { role: null });
    return true;
  }

  private async seatOne(
    roster: Roster,
    nightState: NightState,
    state: GameState,
    member: Member,
    approver?: Caller,
  ): Promise<void> {
    const playerId = playerIdOf(roster, nightState, member);
    if (playerId === null) return;
    const seat = state.seats.findIndex((each) => memberInSeat(roster, nightState, each) === member);
    const sitterId = state.seats[seat]?.playerId;
    if (sitterId === undefined)
      return this.parts.lobbies.giveSeat(state.id, { playerId, name: member.name }, member.id);
    if (sitterId === playerId) return;
    // Under the player's own name, so that the table sees who really asks.
    const { name } = await this.parts.prisma.player.findUniqueOrThrow({
      where: { id: playerId },
      select: { name: true },
    });
    const actor = { playerId, name, isOrganiser: false, isLetIn: true };
    const move = { name: 'REQUEST_SEAT', tableName: name, seat };
    await this.parts.live.move(state.id, { actor, move });
    if (approver)
      await this.parts.lobbies.answerSeatRequest(approver, { gameId: state.id }, playerId, true);
  }

  private act(gameId: string, act: ServiceAct): Promise<unknown> {
    return this.parts.live.move(gameId, { actor: 'SERVICE', act });
  }

  private announce({ view }: Seen<Night>, nightState: NightState): void {
    const { roster, league } = view.snapshot;
    this.parts.bus.publish(LEAGUE_TOPIC, league.id);
    const playerIds = roster
      .getAll(nightState.attendeeIds)
      .flatMap((member) => playerIdOf(roster, nightState, member) ?? []);
    while (playerIds.length > 0)
      this.parts.bus.publish(NIGHT_PLAYERS_TOPIC, playerIds.splice(0, PLAYERS_IN_A_NOTICE).join());
  }
}
