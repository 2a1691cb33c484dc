import type { Caller } from '../../accounts/caller.ts';
import { Refusal } from '../../support/refusal.ts';
import { eachInSlices } from '../../support/slices.ts';
import { writeLog } from '../results/log.ts';
import { atNightTable } from '../results/night-tables.ts';
import {
  type Change,
  type Changed,
  found,
  leagueOf,
  type LeagueTransactions,
} from '../snapshot/transactions.ts';
import type { PastImport } from './history.ts';
import { setVoid } from './store.ts';

/** Not if its replacement was voided, its players have been merged, or its table has another result. */
async function mayCountAgain(change: Change, id: string, replacedBy: string): Promise<boolean> {
  const { snapshot } = change;
  const [old, replacement] = [snapshot.result(id), snapshot.result(replacedBy)];
  if (!old) return snapshot.adjustment(replacedBy)?.isVoid === false;
  if (replacement?.stored.isVoid !== false) return false;
  if (new Set(old.places.map(({ memberId }) => memberId)).size < old.places.length) return false;
  try {
    await atNightTable(change, old.stored, replacement);
    return true;
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

/** What the import replaced counts again, unless a later import has replaced that in turn. */
async function bringBackReplaced(change: Change, importId: string): Promise<void> {
  const links = await change.tx.$queryRaw<
    { id: string; replacement: string; next: string | null }[]
  >`
    UPDATE league_import_items old SET replaced_by = undone.replaced_by
    FROM league_import_items undone
    WHERE old.league_id = ${change.snapshot.league.id} AND old.replaced_by = undone.id
      AND undone.import_id = ${importId}
    RETURNING old.id, undone.id AS replacement, undone.replaced_by AS next`;
  const restored = new Set<string>();
  for (const { id, replacement, next } of links)
    if (next === null && (await mayCountAgain(change, id, replacement))) restored.add(id);
  await setVoid(change, [...restored], false);
}

/** Those who came by an import, and have nothing in the league once these results and points are gone. */
async function removeMembersOf(
  { tx, snapshot }: Change,
  { memberIds }: { readonly memberIds: readonly string[] },
  goneIds: ReadonlySet<string>,
): Promise<void> {
  // A correction may have taken one of its members out of all its results.
  const gone = new Set(snapshot.roster.knownIds(memberIds));
  const staying = new Set<string>();
  await eachInSlices(snapshot.results, ({ id, places }) => {
    for (const { memberId } of places) (goneIds.has(id) ? gone : staying).add(memberId);
  });
  for (const { id, memberId } of snapshot.adjustments)
    (goneIds.has(id) ? gone : staying).add(memberId);
  const unused = [...gone].filter((id) => !staying.has(id));
  const leagueId = snapshot.league.id;
  // What they had before a merge is stored under their aliases.
  // No folded name has a capital letter, so the new key frees the name.
  await tx.$executeRaw`
    WITH own_nights AS (SELECT id, attendee_ids FROM nights WHERE league_id = ${leagueId})
    UPDATE league_members SET is_removed = true, is_retired = true, name_key = 'REMOVED ' || id
    WHERE id = ANY(${unused}::text[]) AND player_id IS NULL
      AND array_append(aliases, id) <@ ARRAY(SELECT unnest(member_ids) FROM league_imports WHERE league_id = ${leagueId})
      AND NOT array_append(aliases, id) && ARRAY(
        SELECT unnest(attendee_ids) FROM own_nights
        UNION SELECT unnest(member_ids) FROM night_tables JOIN own_nights ON own_nights.id = night_id
        UNION SELECT member_id FROM check_ins JOIN own_nights ON own_nights.id = night_id
        UNION SELECT member_id FROM rsvps JOIN own_nights ON own_nights.id = night_id
        UNION SELECT unnest(member_ids) FROM season_awards JOIN seasons ON seasons.id = season_id
          WHERE league_id = ${leagueId}
      )`;
}

async function undo(change: Change, id: string): Promise<PastImport> {
  const { tx, snapshot, now, revise } = change;
  const past = found(await tx.leagueImport.findUnique({ where: { id } }), 'import');
  if (past.undoneAt) return past;
  const leagueId = snapshot.league.id;
  await bringBackReplaced(change, id);
  const [gone] = await tx.$queryRaw<{ ids: string | null }[]>`
    WITH items AS (
      DELETE FROM league_import_items WHERE league_id = ${leagueId} AND import_id = ${id} RETURNING id
    ),
    results AS (DELETE FROM league_results WHERE id IN (SELECT id FROM items)),
    points AS (DELETE FROM league_adjustments WHERE id IN (SELECT id FROM items))
    SELECT string_agg(id, ' ') AS ids FROM items`;
  await removeMembersOf(change, past, new Set(gone?.ids?.split(' ')));
  await tx.league.updateMany({ where: { id: leagueId }, data: { clearedRevision: revise() } });
  const { resultCount, pointsCount } = past;
  await writeLog(change, 'IMPORT_UNDONE', null, { resultCount, pointsCount });
  return tx.leagueImport.update({ where: { id }, data: { undoneAt: new Date(now) } });
}

/** Takes away all that an import added, so that the same file can be imported afresh. */
export async function undoImport(
  transactions: LeagueTransactions,
  caller: Caller | null,
  id: string,
): Promise<Changed<PastImport>> {
  const row = transactions.prisma.leagueImport.findUnique({
    where: { id },
    select: { leagueId: true },
  });
  return transactions.organise(caller, await leagueOf(row, 'import', 'id'), (change) =>
    undo(change, id),
  );
}
