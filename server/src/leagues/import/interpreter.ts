import { groupBy } from '../../support/collections.ts';
import { cleanName } from '../../support/text.ts';
import type { Day } from '../figures/types.ts';
import { keyOfName } from '../people/names.ts';
import { cleanTitleName, OTHER } from '../titles/catalogue.ts';
import { Fault, faultOfText } from './cells.ts';
import type { DateOrder } from './dates.ts';
import { showLowestWins } from './habits.ts';
import { type Known, type Match, type Matchable, type MatchChoice, Matcher } from './matcher.ts';
import { type Origin, Origins } from './origins.ts';
import { type Outcome, outcomeOf } from './placing.ts';
import {
  type Entry,
  type NightPoints,
  type Occasion,
  type Play,
  type Problem,
  problemOf,
} from './play.ts';
import type { FileChoices } from './read-files.ts';
import type { SheetChoices } from './sheets/read-sheet.ts';

export interface TitleChoice extends MatchChoice {
  readonly lowestWins?: boolean | null;
}

/** All that the organiser can say about how files are read. */
export interface ReadChoices extends FileChoices {
  readonly reading?: SheetChoices | null;
  readonly dateOrder?: DateOrder | null;
  /** For rows that name no game. */
  readonly title?: string | null;
  readonly names?: readonly MatchChoice[] | null;
  readonly titles?: readonly TitleChoice[] | null;
  readonly from?: Day | null;
  readonly until?: Day | null;
  readonly leaveOutDates?: readonly Day[] | null;
}

export interface KnownTitle extends Known {
  readonly kind: string;
  readonly lowestWins: boolean;
}

/** What the reading needs to know of the league. */
export interface LeagueFacts {
  readonly timeZone: string;
  readonly today: Day;
  readonly members: Matchable;
  readonly titles: Matchable<KnownTitle>;
}

export interface ReadResult extends Occasion, Outcome, Origin {
  readonly kind: string;
}

export interface ReadPoints extends NightPoints, Origin {}

/** Applies the league's names and titles, and the organiser's choices, to what a file says. */
export class Interpreter {
  readonly members: Matcher;
  readonly titles: Matcher;
  private readonly origins: Origins;
  private readonly knownTitles: ReadonlyMap<string, KnownTitle>;
  private readonly chosenDirections: ReadonlyMap<string, boolean | null | undefined>;
  private readonly shownDirections = new Map<Match, boolean | null>();
  private readonly datesLeftOut: ReadonlySet<Day>;

  constructor(
    source: string,
    league: LeagueFacts,
    private readonly choices: ReadChoices,
  ) {
    const titles = choices.titles ?? [];
    this.members = new Matcher(league.members, choices.names ?? [], source, (name) =>
      cleanName('name', name),
    );
    this.titles = new Matcher(league.titles, titles, source, cleanTitleName);
    this.origins = new Origins(source);
    this.knownTitles = new Map(
      league.titles.known.toReversed().map((title) => [title.name, title]),
    );
    this.chosenDirections = new Map(
      titles.map(({ name, lowestWins }) => [keyOfName(name), lowestWins]),
    );
    this.datesLeftOut = new Set(choices.leaveOutDates);
  }

  readonly kindOf = (title: string): string =>
    this.knownTitles.get(this.titles.match(title).countsAs)?.kind ?? OTHER;

  learnDirections(plays: readonly Play[]): void {
    for (const [title, all] of groupBy(plays, ({ title }) => this.titles.match(title)))
      this.shownDirections.set(title, showLowestWins(all));
  }

  /** The organiser's word goes first, then the play's own, then what the file shows, then the league's. */
  lowestWins(title: string, said?: boolean): boolean {
    const match = this.titles.match(title);
    const usual =
      this.shownDirections.get(match) ?? this.knownTitles.get(match.countsAs)?.lowestWins;
    return this.chosenDirections.get(keyOfName(title)) ?? said ?? usual ?? false;
  }

  whyLeftOut({ day, title, name }: { day?: Day; title?: string; name?: string }): string | null {
    const { from, until } = this.choices;
    if (day && (day < (from ?? day) || day > (until ?? day) || this.datesLeftOut.has(day)))
      return 'Its date was left out.';
    if (name !== undefined && this.members.match(name).isLeftOut)
      return 'This player was left out.';
    return title !== undefined && this.titles.match(title).isLeftOut
      ? 'Its game was left out.'
      : null;
  }

  resultOf(play: Play): ReadResult | Problem {
    const { row, day, time, round, table, entries } = play;
    const [title, kind] = [this.titles.match(play.title), this.kindOf(play.title)];
    const origin = this.origins.ofPlay(play, kind);
    const nameOf = ({ name, isStranger }: Entry): string | null =>
      isStranger || this.members.match(name).isLeftOut ? null : this.members.match(name).countsAs;
    const lowestWins = this.lowestWins(play.title, play.lowestWins);
    const outcome =
      this.titles.faultOf(title) ??
      entries.map((entry) => this.faultOf(entry, kind)).find(Boolean) ??
      outcomeOf(play, { kind, lowestWins, nameOf });
    return outcome instanceof Fault
      ? problemOf(play, [outcome.reason, play.advice].filter(Boolean).join(' '))
      : { row, day, time, round, table, title: title.countsAs, kind, ...outcome, ...origin };
  }

  pointsOf(cell: NightPoints): ReadPoints | Problem {
    const member = this.members.match(cell.name);
    const fault = this.members.faultOf(member);
    const origin = this.origins.ofPoints(cell);
    return fault ? problemOf(cell, fault.reason) : { ...cell, name: member.countsAs, ...origin };
  }

  private faultOf({ name, team, isStranger }: Entry, kind: string): Fault | null {
    if (isStranger) return null;
    const badTeam =
      kind === OTHER && team !== null ? faultOfText(team, (text) => cleanName('team', text)) : null;
    return this.members.faultOf(this.members.match(name)) ?? badTeam;
  }
}
