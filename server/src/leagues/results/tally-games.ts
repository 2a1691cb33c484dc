import type { Game } from '../../db/generated/client.ts';
import { SAME_SITTING_MS } from '../../engine/rules/rematch.ts';
import type { GameState, Seat } from '../../engine/rules/types.ts';
import { pluginOf } from '../../lobby/playable-game.ts';
import { newId } from '../../support/ids.ts';
import type { Log } from '../../support/log.ts';
import { isOutage } from '../../support/outage.ts';
import { itemAt } from '../../support/random.ts';
import { rankedAgain } from '../figures/order.ts';
import { MAX_MEMBERS } from '../limits.ts';
import { checkedInMemberIds } from '../nights/checked-in-members.ts';
import { withLinkedAccounts } from '../people/linked-players.ts';
import { nearestFreeName } from '../people/names.ts';
import type { Locked } from '../snapshot/cache.ts';
import { Roster } from '../snapshot/roster.ts';
import type { Member } from '../snapshot/rows.ts';
import { isTableTaken } from './night-tables.ts';
import { columnsOf, type ResultDetails } from './store.ts';

const GAMES_AT_ONCE = 20;

type Occasion = Pick<ResultDetails, 'nightId' | 'round' | 'table'>;

/** Finds the member behind each seat, and adds those who are new to the league as visitors. */
class MemberFinder {
  roster: Roster;

  constructor(private readonly locked: Locked) {
    this.roster = locked.snapshot.roster;
  }

  /** Null for a bot, and for a newcomer to a full league. */
  async memberIdsOf(seats: readonly Seat[], playedAt: number): Promise<(string | null)[]> {
    const ids: (string | null)[] = seats.map(() => null);
    const assign = (find: (seat: Seat) => Member | undefined): void => {
      for (const [index, seat] of seats.entries()) {
        const id = seat.bot === null ? find(seat)?.id : undefined;
        if (id !== undefined && !ids.includes(id)) ids[index] ??= id;
      }
    };
    const stored = (id?: string | null): Member | undefined =>
      id ? this.roster.get(id) : undefined;
    const checkedIn = await checkedInMemberIds(this.locked, playedAt);
    assign(({ memberId }) => stored(memberId));
    assign(({ firstPlayerId }) => stored(checkedIn.get(firstPlayerId)));
    assign(({ firstPlayerId }) => this.roster.ofPlayer(firstPlayerId));
    assign(({ firstPlayerId }) => this.roster.playedBy(firstPlayerId));
    assign(({ playerId }) => stored(checkedIn.get(playerId)));
    assign(({ playerId }) => this.roster.playedBy(playerId));
    for (const [index, seat] of seats.entries()) {
      if (seat.bot === null) ids[index] ??= await this.addVisitor(seat);
    }
    return ids;
  }

  private async addVisitor({ name, playerId }: Seat): Promise<string | null> {
    const { tx, snapshot } = this.locked;
    if (this.roster.all.length >= MAX_MEMBERS) return null;
    const player = await tx.player.findUniqueOrThrow({ where: { id: playerId } });
    const isDeleted = player.deletedAt !== null;
    const visitor = {
      ...nearestFreeName(this.roster, isDeleted ? player.name : name),
      id: newId(),
      role: 'VISITOR' as const,
      playerId: isDeleted || this.roster.ofPlayer(playerId) ? null : playerId,
      aliases: [],
      isRetired: isDeleted,
    };
    await tx.leagueMember.create({ data: { ...visitor, leagueId: snapshot.league.id } });
    this.roster = new Roster([...this.roster.all, visitor]);
    return visitor.id;
  }
}

async function occasionOf({ tx }: Locked, game: Game, playedAt: number): Promise<Occasion> {
  const table =
    game.creationKey && (await tx.nightTable.findUnique({ where: { id: game.creationKey } }));
  if (table) return { nightId: table.nightId, round: table.round, table: table.number };
  const earlier =
    game.rematchOfId && (await tx.leagueResult.findUnique({ where: { gameId: game.rematchOfId } }));
  const isSameSitting = earlier && playedAt - earlier.playedAt.getTime() < SAME_SITTING_MS;
  return { nightId: isSameSitting ? earlier.nightId : null, round: null, table: null };
}

async function tally(locked: Locked, finder: MemberFinder, game: Game): Promise<void> {
  const state = game.finalState as unknown as GameState;
  const { result, seats } = state;
  if (!result || seats.filter((seat) => seat.bot === null).length < 2) return;
  const { honours } = pluginOf(locked.snapshot.games, state.kind);
  const revision = locked.revise();
  const playedAt = state.startedAt ?? state.createdAt;
  const memberIds = await finder.memberIdsOf(
    await withLinkedAccounts(locked.tx, finder.roster, seats),
    playedAt,
  );
  const placed = memberIds.flatMap((memberId, seat) =>
    memberId === null
      ? []
      : {
          memberId,
          place: itemAt(result.places, seat),
          ...honours?.featsOf({ state, facts: game.facts as object, memberIds }, seat),
        },
  );
  if (placed.length < 2) return;
  const details = {
    ...(await occasionOf(locked, game, playedAt)),
    kind: state.kind,
    playedAt,
    places: rankedAgain(placed),
  };
  await locked.tx.leagueResult.create({
    data: {
      ...columnsOf(details, revision),
      id: newId(),
      leagueId: locked.snapshot.league.id,
      gameId: game.id,
      // A result was typed in for its table just as it ended. An organiser can swap the two.
      isVoid: isTableTaken(locked.snapshot, details),
      wasTimeCalled: result.wasTimeCalled,
      wasPlayerRemoved: result.wasPlayerRemoved,
    },
  });
}

/** Turns leagues' finished games into results, each once. */
export class GameTally {
  /** Games whose tally failed. They stay untallied, so that the next start tries them again. */
  readonly setAsideIds: string[] = [];

  constructor(private readonly log: Log) {}

  /** True when no game is left. */
  async run(locked: Locked): Promise<boolean> {
    const { tx, snapshot } = locked;
    const leagueId = snapshot.league.id;
    const games = await tx.game.findMany({
      where: { leagueId, status: 'FINISHED', isTallied: false, id: { notIn: this.setAsideIds } },
      orderBy: [{ endedAt: 'asc' }, { createdAt: 'asc' }],
      take: GAMES_AT_ONCE,
    });
    const finder = new MemberFinder(locked);
    for (const game of games) {
      const { roster } = finder;
      await tx.$executeRaw`SAVEPOINT tally`;
      try {
        await tally(locked, finder, game);
        await tx.game.updateMany({ where: { id: game.id }, data: { isTallied: true } });
      } catch (err) {
        if (isOutage(err)) throw err;
        await tx.$executeRaw`ROLLBACK TO SAVEPOINT tally`;
        finder.roster = roster;
        this.setAsideIds.push(game.id);
        this.log.error({ err, leagueId, gameId: game.id }, 'A game was set aside, uncounted');
      }
    }
    return games.length < GAMES_AT_ONCE;
  }
}
