import { type InputFile, unreadable } from '../../files/file.ts';
import { groupBy } from '../../support/collections.ts';
import { badInput } from '../../support/refusal.ts';
import type { Day } from '../figures/types.ts';
import { MAX_MEMBERS } from '../limits.ts';
import { keyOfName } from '../people/names.ts';
import { OTHER } from '../titles/catalogue.ts';
import { tidyName } from './cells.ts';
import { warnOfFarDates } from './far-dates.ts';
import {
  Interpreter,
  type LeagueFacts,
  type ReadChoices,
  type ReadPoints,
  type ReadResult,
} from './interpreter.ts';
import type { Match, Matcher } from './matcher.ts';
import type { Origin } from './origins.ts';
import { type NightPoints, type Play, type Problem, problemOf } from './play.ts';
import { openFiles, readFiles, type Reading } from './read-files.ts';
import type { Question } from './sheets/read-sheet.ts';

export interface FoundName extends Match {
  /** The plays, or cells of points, that have it. */
  readonly count: number;
  readonly suggestion: string | null;
}

export interface FoundTitle extends FoundName {
  readonly lowestWins: boolean;
}

export interface ResultsFile {
  readonly results: readonly ReadResult[];
  readonly points: readonly ReadPoints[];
  readonly problems: readonly Problem[];
  readonly leftOut: readonly Problem[];
  readonly names: readonly FoundName[];
  readonly titles: readonly FoundTitle[];
  readonly firstDate: Day | null;
  readonly lastDate: Day | null;
  readonly hasOtherGames: boolean;
  readonly reading: Reading;
  /** Set, and nothing read, when only the organiser can settle something. */
  readonly question: Question | null;
  readonly notes: readonly string[];
  readonly warnings: readonly string[];
}

/** More than a league can hold, so that some can be left out. */
const MOST_LISTED = MAX_MEMBERS * 2;

/** The most frequent first. */
function listFound(matcher: Matcher, names: readonly string[]): FoundName[] {
  return [...groupBy(names, (name) => matcher.match(name))]
    .sort(([, a], [, b]) => b.length - a.length)
    .slice(0, MOST_LISTED)
    .map(([match, all]) => ({
      ...match,
      count: all.length,
      suggestion: matcher.suggestionFor(match),
    }));
}

function warnOfUnreadScores(plays: readonly Play[], unit: string): string[] {
  const faults = plays.flatMap(({ row, entries }) =>
    entries.flatMap(({ scoreFault }) => (scoreFault ? `${unit} ${row}: ${scoreFault}` : [])),
  );
  return faults
    .slice(0, 1)
    .map((first) => `Scores that cannot be read were left out: ${faults.length} in all. ${first}`);
}

/** In a sheet, a slip in one row can make a game of its own of it. */
function warnOfSolos(results: readonly ReadResult[]): string[] {
  const solos = results.filter(({ places }) => places.length === 1);
  return solos
    .slice(0, 1)
    .map(
      ({ row }) =>
        `A game with one player counts as a solo game: ${solos.length} in all, the first in row ${row}.`,
    );
}

/** Reads files into results and points, under the league's names. It knows nothing of its results. */
export function readResults(
  files: readonly InputFile[],
  league: LeagueFacts,
  choices: ReadChoices = {},
): ResultsFile {
  const opened = openFiles(files, choices);
  const interpreter = new Interpreter(opened.source, league, choices);
  const memberKeys = new Set(league.members.known.map(({ name }) => keyOfName(name)));
  const file = readFiles(opened, {
    ...choices,
    timeZone: league.timeZone,
    title: tidyName(choices.title ?? '') || null,
    isMember: (name) => memberKeys.has(keyOfName(name)),
    kindOf: interpreter.kindOf,
  });
  const { reading, question, notes } = file;
  if (question?.field === 'kind' && !choices.reading) throw badInput('kind', question.text);
  if (question?.field === 'reading' && !choices.reading) throw unreadable(question.text);
  interpreter.learnDirections(file.plays);

  const leftOut: Problem[] = [];
  const isWanted = (item: Play | NightPoints | Problem): boolean => {
    const reason = interpreter.whyLeftOut(item);
    if (reason) leftOut.push(problemOf(item, reason));
    return reason === null;
  };
  const problems = file.problems.filter(isWanted);
  const unlessProblem = <T extends Origin>(read: T | Problem): T[] => {
    if ('reason' in read) problems.push(read);
    return 'reason' in read ? [] : [read];
  };
  const plays = file.plays.filter(isWanted);
  const results = plays.flatMap((play) => unlessProblem<ReadResult>(interpreter.resultOf(play)));
  const points = file.points
    .filter(isWanted)
    .flatMap((cell) => unlessProblem<ReadPoints>(interpreter.pointsOf(cell)));

  const people = [
    ...plays.flatMap(({ entries }) => entries.filter((entry) => !entry.isStranger)),
    ...file.points,
  ];
  const titles = [...file.plays, ...file.problems].flatMap(({ title }) => title || []);
  const days = [...file.plays, ...file.points].map(({ day }) => day).sort();
  const unit = opened.source === 'SHEET' ? 'Row' : 'Play';
  const taken = new Set(results.map(({ row }) => row));
  return {
    results,
    points,
    problems: problems.sort((a, b) => a.row - b.row),
    leftOut,
    names: listFound(
      interpreter.members,
      people.map(({ name }) => name),
    ),
    titles: listFound(interpreter.titles, titles).map((title) => ({
      ...title,
      lowestWins: interpreter.lowestWins(title.name),
    })),
    firstDate: days[0] ?? null,
    lastDate: days.at(-1) ?? null,
    hasOtherGames: titles.some((title) => interpreter.kindOf(title) === OTHER),
    reading,
    question,
    notes,
    warnings: [
      ...warnOfFarDates([...results, ...points], league.today, unit),
      ...warnOfUnreadScores(
        plays.filter(({ row }) => taken.has(row)),
        unit,
      ),
      ...(unit === 'Row' ? warnOfSolos(results) : []),
      ...file.warnings,
    ],
  };
}
