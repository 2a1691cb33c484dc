import { insertRows } from '../../db/insert-rows.ts';
import { extended } from '../../support/collections.ts';
import { newId } from '../../support/ids.ts';
import { itemAt } from '../../support/random.ts';
import { mapInSlices } from '../../support/slices.ts';
import { MAX_TITLE_LENGTH } from '../../support/text.ts';
import { keyOfName } from '../people/names.ts';
import { writeLog } from '../results/log.ts';
import { asJson, insertResults } from '../results/store.ts';
import type { Change } from '../snapshot/transactions.ts';
import { storedGameOf, type Title } from '../titles/catalogue.ts';
import { findOrMakeTitles } from '../titles/store.ts';
import type { StoredMatch, StoredMatches } from './history.ts';
import { hashOfName, type Match } from './matcher.ts';
import type { Origin } from './origins.ts';
import type { Plan, Planned } from './plan.ts';
import type { ResultsFile } from './read-results.ts';

type Ids = ReadonlyMap<string, string>;
type Item = Planned<Origin> & { readonly id: string };

const REASON_FOR_POINTS = 'Imported points';

/** Gives the ids of all members by folded name, and those of the new ones. */
async function addMembers(
  { tx, snapshot }: Change,
  { newNames }: Plan,
): Promise<{ ids: Ids; newIds: string[] }> {
  const newcomers = [...newNames].map(([nameKey, name]) => ({ id: newId(), name, nameKey }));
  await insertRows(tx, 'league_members', newcomers, ({ id, name, nameKey }) => ({
    id,
    league_id: snapshot.league.id,
    name,
    name_key: nameKey,
    role: 'MEMBER',
  }));
  const ids = new Map(
    [...snapshot.roster.all, ...newcomers].map(({ nameKey, id }) => [nameKey, id]),
  );
  return { ids, newIds: newcomers.map(({ id }) => id) };
}

/** By the name that the results have. A file says which score wins only of a game that is new. */
async function addTitles(
  change: Change,
  { results }: Plan,
  file: ResultsFile,
): Promise<Map<string, Title>> {
  const names = [...new Set(results.map(({ title }) => title))];
  const directions = new Map(
    file.titles
      .filter(({ isNew }) => isNew)
      .map(({ countsAs, lowestWins }) => [countsAs, lowestWins]),
  );
  const titles = await findOrMakeTitles(
    change,
    names.map((name) => ({ name, lowestWins: directions.get(name) })),
  );
  return new Map(names.map((name, index) => [name, itemAt(titles, index)]));
}

function toRemember(
  matches: readonly Match[],
  idOf: (name: string) => string | undefined,
): StoredMatch[] {
  return matches.flatMap(({ name, countsAs, isChosen, isLeftOut }) => {
    const id = isLeftOut ? undefined : idOf(countsAs);
    return id === undefined ? [] : [[hashOfName(name), id, isChosen] as const];
  });
}

/** Voids or restores results and entries of points alike. */
export async function setVoid(
  { tx, revise }: Change,
  ids: readonly string[],
  isVoid: boolean,
): Promise<void> {
  if (ids.length === 0) return;
  await tx.$executeRaw`
    WITH results AS (
      UPDATE league_results SET is_void = ${isVoid}, revision = ${revise()} WHERE id = ANY(${ids}::text[])
    )
    UPDATE league_adjustments SET is_void = ${isVoid}, revision = ${revise()} WHERE id = ANY(${ids}::text[])`;
}

async function recordOrigins(
  change: Change,
  importId: string,
  items: readonly Item[],
): Promise<void> {
  const { tx, snapshot } = change;
  const leagueId = snapshot.league.id;
  await insertRows(tx, 'league_import_items', items, ({ id, key, sourceKey }) => ({
    id,
    league_id: leagueId,
    import_id: importId,
    key,
    source_key: sourceKey,
  }));
  const replaced = items.flatMap(({ id, replaces }) =>
    replaces ? { id: replaces.id, key: replaces.origin?.key, replaced_by: id } : [],
  );
  if (replaced.length === 0) return;
  await setVoid(
    change,
    replaced.map(({ id }) => id),
    true,
  );
  await tx.$executeRaw`
    INSERT INTO league_import_items (id, league_id, key, replaced_by)
    SELECT id, ${leagueId}, key, replaced_by
    FROM json_populate_recordset(NULL::league_import_items, ${JSON.stringify(replaced)}::json)
    ON CONFLICT (id) DO UPDATE SET replaced_by = excluded.replaced_by`;
}

/** Carries out a plan, and gives the import's id. Null if there is nothing to add. */
export async function storeImport(
  change: Change,
  plan: Plan,
  file: ResultsFile,
  fileName: string,
): Promise<string | null> {
  if (plan.results.length + plan.points.length === 0) return null;
  const { tx, snapshot, revise, now } = change;
  const leagueId = snapshot.league.id;
  const members = await addMembers(change, plan);
  const titles = await addTitles(change, plan, file);

  const results = await mapInSlices(plan.results, (result) =>
    extended(result, {
      id: newId(),
      ...storedGameOf(titles.get(result.title) as Title),
      originKey: null,
      places: result.places.map(({ key, place, team, score }) => ({
        memberId: members.ids.get(key) ?? '',
        place,
        team,
        score,
      })),
    }),
  );
  await insertResults(change, results);
  const points = await mapInSlices(plan.points, (cell) => extended(cell, { id: newId() }));
  await insertRows(tx, 'league_adjustments', points, (cell) => ({
    id: cell.id,
    league_id: leagueId,
    revision: revise(),
    member_id: members.ids.get(keyOfName(cell.name)),
    date: cell.day,
    hundredths: Math.round(cell.points * 100),
    reason: REASON_FOR_POINTS,
  }));

  const id = newId();
  await recordOrigins(change, id, [...results, ...points]);
  const matches: StoredMatches = {
    names: toRemember(file.names, (name) => members.ids.get(keyOfName(name))),
    titles: toRemember(
      file.titles,
      (name) => (titles.get(name) ?? snapshot.titles.named(name))?.id,
    ),
  };
  const counts = { resultCount: results.length, pointsCount: points.length };
  await tx.leagueImport.create({
    data: {
      ...counts,
      id,
      leagueId,
      revision: revise(),
      at: new Date(now),
      source: file.reading.source,
      fileName: [...fileName.slice(0, MAX_TITLE_LENGTH * 2)].slice(0, MAX_TITLE_LENGTH).join(''),
      memberIds: members.newIds,
      matches: asJson(matches),
    },
    select: { id: true },
  });
  await writeLog(change, 'IMPORTED', null, counts);
  return id;
}
