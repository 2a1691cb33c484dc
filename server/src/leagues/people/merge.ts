import { Refusal } from '../../support/refusal.ts';
import { writeLog } from '../results/log.ts';
import { isAtLeast, type Member } from '../snapshot/rows.ts';
import type { Change } from '../snapshot/transactions.ts';

/** Whose player the merged member gets: the one with more rights, or else the kept one. */
function claimOf(keep: Member, drop: Member): { kept: Member; lost: Member } {
  const isDropStronger =
    drop.playerId !== null && (keep.playerId === null || !isAtLeast(keep.role, drop.role));
  return isDropStronger ? { kept: drop, lost: keep } : { kept: keep, lost: drop };
}

export async function mergeMembers(
  change: Change,
  keep: Member,
  drop: Member,
  field: string,
): Promise<void> {
  const { tx, snapshot, view } = change;
  const shared = snapshot.figures.history.find(({ places }) =>
    [keep, drop].every(({ id }) => places.some(({ memberId }) => memberId === id)),
  );
  if (shared) {
    const message = `${keep.name} and ${drop.name} played each other on ${shared.day}, so they cannot be one person. Correct or void that result first.`;
    throw new Refusal('CONFLICT', message, { field });
  }
  const { kept, lost } = claimOf(keep, drop);
  if (lost.role === 'ORGANISER') view.require('OWNER');

  await tx.leagueMember.delete({ where: { id: drop.id } });
  await tx.leagueMember.update({
    where: { id: keep.id },
    data: {
      playerId: kept.playerId,
      role: isAtLeast(keep.role, drop.role) ? keep.role : drop.role,
      aliases: [
        ...keep.aliases,
        drop.id,
        ...drop.aliases,
        ...(lost.playerId ? [lost.playerId] : []),
      ],
    },
  });
  await writeLog(change, 'MERGED', null, { memberId: keep.id });
  change.changeAccess();
}
