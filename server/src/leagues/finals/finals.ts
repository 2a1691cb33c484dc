import { type Caller, signedIn } from '../../accounts/caller.ts';
import { MAX_SEATS } from '../../engine/rules/seats.ts';
import type { Games } from '../../lobby/games.ts';
import { itemAt } from '../../support/random.ts';
import { checkRange, Refusal } from '../../support/refusal.ts';
import { MAX_PLAYERS_IN_A_FINAL } from '../limits.ts';
import type { RoundSetup } from '../nights/lay-tables.ts';
import { type NightState, readNightStates } from '../nights/night-state.ts';
import type { Nights } from '../nights/nights.ts';
import type { Rounds } from '../nights/rounds.ts';
import { unlessRefused } from '../nights/seat-assigner.ts';
import type { Tables } from '../nights/split-tables.ts';
import { asJson } from '../results/store.ts';
import type { Night, Season } from '../snapshot/rows.ts';
import type { LeagueSnapshot } from '../snapshot/snapshot.ts';
import { found, leagueOf, type LeagueTransactions } from '../snapshot/transactions.ts';
import type { Seen } from '../snapshot/view.ts';
import { type FinalStage, stageOf } from './final-tables.ts';
import { finalOf, playedHeats } from './progress.ts';
import { deleteTables } from './removal.ts';
import { type Draw, drawFromHeats, drawFromStandings } from './seeding.ts';

export interface FinalWish {
  readonly seasonId: string;
  readonly nightId: string;
  /** How many take part. Otherwise one table's worth. */
  readonly size?: number | null;
  readonly tableSize: number;
}

export interface NewFinalRound extends FinalWish, RoundSetup {
  /** The tables that the organiser was shown. Nothing opens if the draw has changed since. */
  readonly tables?: Tables | null;
}

/** The heats or the final from the standings, or else the final from the heats. */
async function nextDraw(
  snapshot: LeagueSnapshot,
  nightState: NightState,
  wish: FinalWish,
): Promise<Draw> {
  const { roster, figures } = snapshot;
  const season = found(snapshot.season(wish.seasonId), 'season in this league', 'seasonId');
  const tableSize = checkRange('tableSize', wish.tableSize, 2, MAX_SEATS);
  const size = checkRange('size', wish.size ?? tableSize, 2, MAX_PLAYERS_IN_A_FINAL);
  const present = new Set(roster.getAll(nightState.attendeeIds).map(({ id }) => id));
  const isPresent = (id: string): boolean => present.has(id);
  const final = finalOf(snapshot, season);
  if (!final) {
    const standings = await figures.standings({ period: season });
    return drawFromStandings(standings, { size, tableSize }, isPresent, roster.nameKeyOf);
  }
  if (final.decider) throw new Refusal('CONFLICT', `${season.name} already has its final.`);
  const waiting = final.heats.find(({ result }) => !result);
  if (waiting) throw new Refusal('CONFLICT', `Heat ${waiting.table} has no result yet.`);
  return drawFromHeats(playedHeats(final.heats), isPresent, roster.nameKeyOf);
}

function isSameSeating(a: Tables, b: Tables): boolean {
  const textOf = (tables: Tables): string => JSON.stringify(tables.map((ids) => ids.toSorted()));
  return textOf(a) === textOf(b);
}

/** Opens and takes back the rounds of a season's final. */
export class Finals {
  constructor(
    private readonly transactions: LeagueTransactions,
    private readonly nights: Nights,
    private readonly rounds: Rounds,
    private readonly games: Games,
  ) {}

  /** What `open` would do now. It stores nothing. */
  async propose(caller: Caller | null, wish: FinalWish): Promise<Seen<Draw>> {
    const night = found(
      await this.nights.find(signedIn(caller), { id: wish.nightId }),
      'night',
      'nightId',
    );
    const { view } = night;
    view.require('ORGANISER');
    return { view, it: await nextDraw(view.snapshot, await this.nights.stateOf(night), wish) };
  }

  open(caller: Caller | null, round: NewFinalRound): Promise<Seen<Night>> {
    let draw: Draw;
    return this.rounds.openWith(caller, round, {
      async choose({ snapshot, nightState }) {
        draw = await nextDraw(snapshot, nightState, round);
        const tables = draw.tables.map((entrants) => entrants.map(({ memberId }) => memberId));
        if (round.tables && !isSameSeating(round.tables, tables)) {
          const message = 'The standings or those present have changed. Look at the tables again.';
          throw new Refusal('CONFLICT', message, { field: 'tables' });
        }
        return tables;
      },
      afterStoring({ tx, snapshot, revise }, tables) {
        revise();
        return tx.finalTable.createMany({
          data: tables.map(({ id, number }) => ({
            tableId: id,
            leagueId: snapshot.league.id,
            seasonId: round.seasonId,
            advancing: draw.advancing,
            entrants: asJson(itemAt(draw.tables, number - 1)),
            absentIds: [...draw.absentIds],
          })),
        });
      },
    });
  }

  /** Takes back a stage that has no result, and abandons its games. A second try changes nothing. */
  async cancel(caller: Caller | null, seasonId: string, stage: FinalStage): Promise<Seen<Season>> {
    const row = this.transactions.prisma.season.findUnique({ where: { id: seasonId } });
    const { view, value: gameIds } = await this.transactions.organise(
      caller,
      await leagueOf(row, 'season', 'seasonId'),
      async (change) => {
        const { tx, snapshot } = change;
        const final = finalOf(snapshot, found(snapshot.season(seasonId), 'season', 'seasonId'));
        const tables = [...(final?.heats ?? []), ...(final?.decider ? [final.decider] : [])].filter(
          (table) => stageOf(table) === stage,
        );
        const played = tables.find(({ result }) => result);
        if (played) {
          const name = stage === 'HEAT' ? `Heat ${played.table}` : 'The final';
          throw new Refusal('CONFLICT', `${name} has a result. Void that first.`);
        }
        const ids = tables.map(({ tableId }) => tableId);
        const states = await readNightStates(tx, [...new Set(tables.map((t) => t.nightId))]);
        await deleteTables(change, ids);
        return states
          .flatMap((state) => state.tables)
          .flatMap(({ id, game }) => (game && ids.includes(id) ? game.id : []));
      },
    );
    for (const gameId of gameIds)
      await unlessRefused(this.games.move(caller, { gameId }, { name: 'ABANDON_GAME' }));
    return { view, it: found(view.snapshot.season(seasonId), 'season', 'seasonId') };
  }
}
