import { extended } from '../../support/collections.ts';
import { mapInSlices } from '../../support/slices.ts';
import { instantOf } from '../calendar.ts';
import type { NamedPlace } from '../check-places.ts';
import type { Day } from '../figures/types.ts';
import { keyOfName } from '../people/names.ts';
import type { LeagueSnapshot } from '../snapshot/snapshot.ts';
import type { Held, HeldOrigin, Incoming, Statement } from './compare.ts';
import type { ReadPoints, ReadResult } from './interpreter.ts';

/** Where the league's imported results and points came from, by their ids. */
export interface Provenance {
  readonly origins: ReadonlyMap<string, HeldOrigin>;
  /** These no longer stand for their rows, so that a file can be corrected back. */
  readonly replacedIds: ReadonlySet<string>;
}

interface Told extends Pick<ReadResult, 'day' | 'round' | 'table' | 'isWon'> {
  readonly places: readonly Omit<NamedPlace, 'name'>[];
}

function ofResult(
  { day, round, table, isWon, places }: Told,
  titleKey: string,
  playedAt: number | null,
): Statement {
  // A team goes by its first member, whatever it is called.
  const sides = places.map(({ team }, index) =>
    isWon !== null
      ? 0
      : team === undefined
        ? index
        : places.findIndex((each) => each.team === team),
  );
  const scores = places.map(({ score }) => score);
  return {
    day,
    playedAt,
    slot: `${round} ${table} ${titleKey}`,
    isSlotUnique: round !== null && table !== null,
    people: places.map(({ key }) => key),
    outcome: `${isWon} ${places.map(({ place }) => place).join()} ${sides.join()}`,
    scores: scores.every((score) => score === undefined) ? null : scores.join(),
  };
}

function ofPoints(day: Day, nameKey: string, points: number): Statement {
  return {
    day,
    playedAt: null,
    slot: '',
    isSlotUnique: true,
    people: [nameKey],
    outcome: String(points),
    scores: null,
  };
}

export function incomingResults(
  { league }: LeagueSnapshot,
  results: readonly ReadResult[],
): Promise<(ReadResult & Incoming)[]> {
  return mapInSlices(results, (result) => {
    const playedAt =
      result.time === null ? null : instantOf(result.day, result.time, league.timeZone);
    return extended(result, ofResult(result, keyOfName(result.title), playedAt));
  });
}

export function incomingPoints(cells: readonly ReadPoints[]): Promise<(ReadPoints & Incoming)[]> {
  return mapInSlices(cells, (cell) =>
    extended(cell, ofPoints(cell.day, keyOfName(cell.name), cell.points)),
  );
}

export function heldResults(
  { results, roster, titles }: LeagueSnapshot,
  { origins, replacedIds }: Provenance,
): Promise<Held[]> {
  const standing = results.filter(({ id, stored }) => !(stored.isVoid && replacedIds.has(id)));
  return mapInSlices(standing, (result) => {
    const { id, titleId, playedAt, stored } = result;
    const places = result.places.map((place) =>
      extended(place, { key: roster.nameKeyOf(place.memberId) }),
    );
    const said = ofResult(extended(result, { places }), titles.get(titleId).nameKey, playedAt);
    return extended(said, { id, isVoid: stored.isVoid, origin: origins.get(id) });
  });
}

/** Only those that were imported: a bonus given by hand may well equal a night's points. */
export function heldPoints(
  { adjustments, roster }: LeagueSnapshot,
  { origins, replacedIds }: Provenance,
): Promise<Held[]> {
  const standing = adjustments.filter(
    ({ id, isVoid }) => origins.has(id) && !(isVoid && replacedIds.has(id)),
  );
  return mapInSlices(standing, ({ id, day, memberId, points, isVoid }) =>
    extended(ofPoints(day, roster.nameKeyOf(memberId), points), {
      id,
      isVoid,
      origin: origins.get(id),
    }),
  );
}
