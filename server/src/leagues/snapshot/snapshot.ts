import { groupBy } from '../../support/collections.ts';
import { eachInSlices } from '../../support/slices.ts';
import { dayAt } from '../calendar.ts';
import { Figures } from '../figures/figures.ts';
import { compareText, inOrderOfPlace, inOrderOfPlay } from '../figures/order.ts';
import type { Day, Played } from '../figures/types.ts';
import { finalTableFinder, type FinalTableRow } from '../finals/final-tables.ts';
import type { LeagueGame } from '../league-game.ts';
import { TitleCatalogue } from '../titles/catalogue.ts';
import { adjustmentsAfter } from './adjustments.ts';
import { Roster } from './roster.ts';
import type {
  LeagueRow,
  LeagueRows,
  Night,
  Season,
  StoredAdjustment,
  StoredResult,
} from './rows.ts';

export interface Result extends Played {
  readonly stored: StoredResult;
  readonly calendarDay: Day;
}

/** A league at one revision. It never changes, so figures worked out from it are always right. */
export class LeagueSnapshot {
  readonly league: LeagueRow;
  /** The latest first, as are `nights`. */
  readonly seasons: readonly Season[];
  readonly nights: readonly Night[];
  readonly finalTables: readonly FinalTableRow[];
  /** In order of day, the void ones included. */
  readonly adjustments: readonly StoredAdjustment[];
  readonly figures: Figures;
  private readonly resultsByDay: ReadonlyMap<Day, Result[]>;

  private constructor(
    {
      id,
      name,
      timeZone,
      isPublic,
      showsNextNight,
      isDemo,
      revision,
      seasons,
      nights,
      finalTables,
    }: LeagueRows,
    readonly roster: Roster,
    readonly titles: TitleCatalogue,
    /** In order of play, the void ones included. */
    readonly results: readonly Result[],
    private readonly resultsById: ReadonlyMap<string, Result>,
    private readonly adjustmentsById: ReadonlyMap<string, StoredAdjustment>,
    readonly games: readonly LeagueGame[],
  ) {
    this.league = { id, name, timeZone, isPublic, showsNextNight, isDemo, revision };
    this.seasons = seasons.map((season) => ({
      ...season,
      titleIds: season.titleIds && [...new Set(season.titleIds.map((id) => titles.get(id).id))],
    }));
    this.nights = nights;
    this.finalTables = finalTables;
    const history = results.filter(({ stored }) => !stored.isVoid);
    this.adjustments = [...adjustmentsById.values()];
    const counted = this.adjustments.filter(({ isVoid }) => !isVoid);
    this.figures = new Figures(history, roster, games, counted);
    this.resultsByDay = groupBy(history, ({ day }) => day);
  }

  /** `rows` holds the results that changed since `earlier`. */
  static async open(
    rows: LeagueRows,
    earlier: LeagueSnapshot | undefined,
    games: readonly LeagueGame[],
  ): Promise<LeagueSnapshot> {
    const roster = new Roster(rows.members);
    const titles = new TitleCatalogue(rows.titles, games);
    const nightDates = new Map<string | null, Day>(rows.nights.map(({ id, date }) => [id, date]));
    const finalTableOf = finalTableFinder(rows.finalTables);
    const byId = new Map<string, Result>();
    const take = (
      stored: StoredResult,
      calendarDay = dayAt(stored.playedAt, rows.timeZone),
    ): void => {
      const { id, playedAt, round, table, isWon = null } = stored;
      const { id: titleId, kind } = titles.of(stored);
      const places = inOrderOfPlace(
        stored.places.map((place) => ({ ...place, memberId: roster.get(place.memberId).id })),
        roster.nameKeyOf,
      );
      const day = nightDates.get(stored.nightId) ?? calendarDay;
      byId.set(id, {
        id,
        kind,
        titleId,
        isWon,
        playedAt,
        round,
        table,
        places,
        day,
        isFinal: finalTableOf({ day, round, table }) !== undefined,
        calendarDay,
        stored,
      });
    };

    const isSameZone = earlier?.league.timeZone === rows.timeZone;
    await eachInSlices(earlier?.results ?? [], ({ stored, calendarDay }) =>
      take(stored, isSameZone ? calendarDay : undefined),
    );
    await eachInSlices(rows.changedResults?.split('\n') ?? [], (line) =>
      take(JSON.parse(line) as StoredResult),
    );
    const byPlay = inOrderOfPlay(roster.nameKeyOf, (id) => titles.get(id).nameKey);
    // Results that differ only in id give the same figures in either order.
    const results = [...byId.values()].sort((a, b) => byPlay(a, b) || compareText(a.id, b.id));
    const adjustments = await adjustmentsAfter(
      earlier?.adjustments ?? [],
      rows.changedAdjustments,
      roster,
    );
    return new LeagueSnapshot(rows, roster, titles, results, byId, adjustments, games);
  }

  result(id: string): Result | undefined {
    return this.resultsById.get(id);
  }

  adjustment(id: string): StoredAdjustment | undefined {
    return this.adjustmentsById.get(id);
  }

  /** Those that are not void, in order of play. */
  resultsOn(day: Day): readonly Result[] {
    return this.resultsByDay.get(day) ?? [];
  }

  /** Those of one table. Only 0.1.0 let a table that a night opened have several. */
  resultsAt(day: Day, round: number, table: number): Result[] {
    return this.resultsOn(day).filter((each) => each.round === round && each.table === table);
  }

  season(id: string): Season | undefined {
    return this.seasons.find((season) => season.id === id);
  }

  night(id: string | null): Night | undefined {
    return this.nights.find((night) => night.id === id);
  }

  nightOn(date: Day): Night | undefined {
    return this.nights.find((night) => night.date === date);
  }
}
