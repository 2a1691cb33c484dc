import { checkRoomFor } from '../../db/counted-limits.ts';
import { extended } from '../../support/collections.ts';
import { Refusal } from '../../support/refusal.ts';
import { eachInSlices, mapInSlices } from '../../support/slices.ts';
import { instantOf } from '../calendar.ts';
import { MAX_ADJUSTMENTS, MAX_MEMBERS, MAX_RESULTS } from '../limits.ts';
import { keyOfName } from '../people/names.ts';
import { atNightTable } from '../results/night-tables.ts';
import type { Locked } from '../snapshot/cache.ts';
import { compare, type Held, type Incoming } from './compare.ts';
import { readProvenance } from './history.ts';
import type { ReadPoints, ReadResult } from './interpreter.ts';
import { type Problem, problemOf } from './play.ts';
import type { ResultsFile } from './read-results.ts';
import { heldPoints, heldResults, incomingPoints, incomingResults } from './statements.ts';

export type CorrectionChoice = 'REPLACE' | 'SKIP' | 'ADD';

export interface CorrectionChoices {
  readonly onCorrection?: CorrectionChoice | null;
  readonly corrections?:
    readonly { readonly id: string; readonly choice: CorrectionChoice }[] | null;
}

export interface Offer<T> {
  /** That of the result, or the entry of points, that the league has. */
  readonly id: string;
  readonly corrected: T;
  readonly isSure: boolean;
  readonly choice: CorrectionChoice;
}

export type Planned<T> = T & { readonly replaces: Held | null };
export type PlannedResult = Planned<ReadResult> & {
  readonly playedAt: number;
  readonly nightId: string | null;
};

export interface Plan {
  readonly results: readonly PlannedResult[];
  readonly points: readonly Planned<ReadPoints>[];
  readonly resultOffers: readonly Offer<ReadResult>[];
  readonly pointsOffers: readonly Offer<ReadPoints>[];
  readonly known: readonly Problem[];
  /** Corrections that are not taken up. */
  readonly declined: readonly Problem[];
  /** Results that a night's table cannot take. */
  readonly refused: readonly Problem[];
  /** By folded name. */
  readonly newNames: ReadonlyMap<string, string>;
}

type League = Pick<Locked, 'tx' | 'snapshot'>;

interface Sorted<T> extends Pick<Plan, 'known' | 'declined'> {
  readonly added: readonly Planned<T>[];
  readonly offers: readonly Offer<T>[];
}

/** Keeps a result on its day should the league's time zone be corrected by a few hours. */
const TIME_IF_NONE = '12:00';

async function sortOut<T extends Incoming & { readonly row: number }>(
  incoming: readonly T[],
  held: readonly Held[],
  source: string,
  choices: CorrectionChoices,
): Promise<Sorted<T>> {
  const { known, corrections } = await compare(incoming, held, source);
  const chosen = new Map(choices.corrections?.map(({ id, choice }) => [id, choice]));
  const sorted = {
    added: [] as Planned<T>[],
    offers: [] as Offer<T>[],
    known: [] as Problem[],
    declined: [] as Problem[],
  };
  await eachInSlices(incoming, (item) => {
    const correction = corrections.get(item);
    if (known.has(item)) sorted.known.push(problemOf(item, 'The league already has this result.'));
    else if (!correction) sorted.added.push(extended(item, { replaces: null }));
    else {
      const { held: old, isSure } = correction;
      const choice = chosen.get(old.id) ?? choices.onCorrection ?? (isSure ? 'SKIP' : 'ADD');
      sorted.offers.push({ id: old.id, corrected: item, isSure, choice });
      if (choice === 'SKIP')
        sorted.declined.push(
          problemOf(
            item,
            'It corrects one that was imported before, and was not told to replace it.',
          ),
        );
      else sorted.added.push({ ...item, replaces: choice === 'REPLACE' ? old : null });
    }
  });
  return sorted;
}

/** Times each result and gives it its night. A table that a night opened takes only one. */
async function seat(
  league: League,
  added: readonly Planned<ReadResult & Incoming>[],
): Promise<Pick<Plan, 'results' | 'refused'>> {
  const { tx, snapshot } = league;
  const nightIds = new Map(snapshot.nights.map(({ date, id }) => [date, id]));
  const all = await mapInSlices(added, (result) =>
    extended(result, {
      playedAt: result.playedAt ?? instantOf(result.day, TIME_IF_NONE, snapshot.league.timeZone),
      nightId: nightIds.get(result.day) ?? null,
    }),
  );
  const atTables = all.filter(({ nightId, round, table }) => nightId && round && table);
  if (atTables.length === 0) return { results: all, refused: [] };
  const tables = await tx.nightTable.findMany({
    where: { nightId: { in: [...new Set(atTables.flatMap(({ nightId }) => nightId ?? []))] } },
    select: { nightId: true, round: true, number: true },
  });
  const isFree = new Map(
    tables.map(({ nightId, round, number }) => [`${nightId} ${round} ${number}`, true]),
  );
  const results: PlannedResult[] = [];
  const refused: Problem[] = [];
  for (const result of all) {
    const { nightId, round, table, replaces } = result;
    const address = `${nightId} ${round} ${table}`;
    if (!isFree.has(address)) results.push(result);
    else if (!isFree.get(address))
      refused.push(
        problemOf(
          result,
          `Table ${table} of round ${round} takes one result, and the file has several.`,
        ),
      );
    else {
      isFree.set(address, false);
      await atNightTable(league, result, snapshot.result(replaces?.id ?? '')).then(
        (timed) => results.push(timed),
        (error: unknown) => {
          if (!(error instanceof Refusal)) throw error;
          refused.push(problemOf(result, error.message));
        },
      );
    }
  }
  return { results, refused };
}

/** What importing the file would do to the league as it stands. */
export async function planImport(
  league: League,
  file: ResultsFile,
  choices: CorrectionChoices,
): Promise<Plan> {
  const { tx, snapshot } = league;
  const { source } = file.reading;
  const provenance = await readProvenance(tx, snapshot.league.id);
  const games = await sortOut(
    await incomingResults(snapshot, file.results),
    await heldResults(snapshot, provenance),
    source,
    choices,
  );
  const points = await sortOut(
    await incomingPoints(file.points),
    await heldPoints(snapshot, provenance),
    source,
    choices,
  );
  const { results, refused } = await seat(league, games.added);

  const newNames = new Map<string, string>();
  const meet = (key: string, name: string): void => {
    if (!snapshot.roster.named(key)) newNames.set(key, name);
  };
  await eachInSlices(results, ({ places }) => places.forEach(({ key, name }) => meet(key, name)));
  await eachInSlices(points.added, ({ name }) => meet(keyOfName(name), name));
  checkRoomFor('members in a league', snapshot.roster.all.length + newNames.size, MAX_MEMBERS);
  checkRoomFor('results in a league', snapshot.results.length + results.length, MAX_RESULTS);
  checkRoomFor(
    'adjustments in a league',
    snapshot.adjustments.length + points.added.length,
    MAX_ADJUSTMENTS,
  );
  return {
    results,
    points: points.added,
    resultOffers: games.offers,
    pointsOffers: points.offers,
    known: [...games.known, ...points.known],
    declined: [...games.declined, ...points.declined],
    refused,
    newNames,
  };
}
