import { badInput, Refusal } from '../../support/refusal.ts';
import { writeLog } from '../results/log.ts';
import { isAtLeast, type Member } from '../snapshot/rows.ts';
import type { Change } from '../snapshot/transactions.ts';

/** Whose player the merged member gets when nobody has said: the higher role's, or the kept one's. */
function usualClaimOf(keep: Member, drop: Member): Member {
  const isDropStronger =
    drop.playerId !== null && (keep.playerId === null || !isAtLeast(keep.role, drop.role));
  return isDropStronger ? drop : keep;
}

function chosenClaimOf(keep: Member, drop: Member, playerId: string): Member {
  const chosen = [keep, drop].find((member) => member.playerId === playerId);
  if (chosen) return chosen;
  throw badInput('playerId', `That player has claimed neither ${keep.name} nor ${drop.name}.`);
}

/** A name has one player, so if both have one, the other leaves the league. */
export async function mergeMembers(
  change: Change,
  keep: Member,
  drop: Member,
  field: string,
  playerId: string | null = null,
): Promise<void> {
  const { tx, snapshot, view } = change;
  const shared = snapshot.figures.history.find(({ places }) =>
    [keep, drop].every(({ id }) => places.some(({ memberId }) => memberId === id)),
  );
  if (shared) {
    const message = `${keep.name} and ${drop.name} played each other on ${shared.day}, so they cannot be one person. Correct or void that result first.`;
    throw new Refusal('CONFLICT', message, { field });
  }
  const kept = playerId === null ? usualClaimOf(keep, drop) : chosenClaimOf(keep, drop, playerId);
  const lost = kept === keep ? drop : keep;
  if (lost.role === 'OWNER') {
    const message = 'A league needs its owner. Make someone else the owner first.';
    throw new Refusal('CONFLICT', message, { field: 'playerId' });
  }
  if (lost.role === 'ORGANISER') view.require('OWNER');

  await tx.leagueMember.delete({ where: { id: drop.id } });
  await tx.leagueMember.update({
    where: { id: keep.id },
    data: {
      playerId: kept.playerId,
      // An organiser's rights never pass to another player.
      role: kept.role === 'VISITOR' && lost.role !== 'VISITOR' ? 'MEMBER' : kept.role,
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
