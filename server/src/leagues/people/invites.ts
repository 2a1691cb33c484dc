import type { Caller } from '../../accounts/caller.ts';
import { checkRoomFor } from '../../db/counted-limits.ts';
import type { LeagueInvite } from '../../db/generated/client.ts';
import { batchedLists } from '../../support/batched.ts';
import { newId } from '../../support/ids.ts';
import { Refusal } from '../../support/refusal.ts';
import { MAX_OPEN_INVITES } from '../limits.ts';
import type { Member } from '../snapshot/rows.ts';
import {
  type Change,
  leagueOf,
  type LeagueTransactions,
  theLeague,
} from '../snapshot/transactions.ts';
import type { LeagueView, Seen } from '../snapshot/view.ts';
import { refuseIfLinked } from './linked-players.ts';
import { addMember, memberGiven } from './members.ts';
import { mergeMembers } from './merge.ts';
import { checkFreeName } from './names.ts';

export interface Acceptance {
  readonly code: string;
  /** A name to claim. */
  readonly memberId?: string | null;
  /** A new name, where none is claimed. */
  readonly name?: string | null;
}

async function claim(change: Change, wanted: Member): Promise<void> {
  const { tx, view, caller } = change;
  const field = 'memberId';
  if (wanted.playerId !== null) {
    throw new Refusal('CONFLICT', `Someone has already claimed ${wanted.name}.`, { field });
  }
  if (view.me && view.isMember) {
    const message = `You are already in this league as ${view.me.name}. An organiser can merge the two.`;
    throw new Refusal('CONFLICT', message, { field });
  }
  // What they played as a visitor comes along.
  if (view.me) await mergeMembers(change, wanted, view.me, field);
  const data = { playerId: caller.playerId, role: 'MEMBER', isRetired: false };
  await tx.leagueMember.update({ where: { id: wanted.id }, data });
}

/** False when the caller already was what they ask to be. */
async function admit(change: Change, { memberId, name }: Acceptance): Promise<boolean> {
  const { tx, snapshot, view, caller } = change;
  const { me } = view;
  await refuseIfLinked(change);
  if (typeof memberId === 'string' && memberId !== me?.id) {
    await claim(change, memberGiven(snapshot.roster, memberId, 'memberId'));
  } else if (!me) {
    await addMember(change, name ?? caller.name, caller.playerId);
  } else if (!view.isMember) {
    const data = { ...checkFreeName(snapshot.roster, name ?? me.name, me.id), role: 'MEMBER' };
    await tx.leagueMember.update({ where: { id: me.id }, data });
  } else {
    return false;
  }
  return true;
}

export class Invites {
  constructor(private readonly transactions: LeagueTransactions) {}

  async list({ snapshot, isOrganiser }: LeagueView): Promise<LeagueInvite[]> {
    return isOrganiser ? this.loadFor(snapshot.league.id) : [];
  }

  private readonly loadFor = batchedLists(
    ({ leagueId }) => leagueId,
    (leagueIds: string[]) =>
      this.transactions.prisma.leagueInvite.findMany({
        where: { leagueId: { in: leagueIds } },
        orderBy: [{ createdAt: 'desc' }, { id: 'desc' }],
      }),
  );

  create(caller: Caller | null, leagueId: string): Promise<LeagueInvite> {
    return this.transactions.commit(caller, theLeague(leagueId), 'ORGANISER', async ({ tx }) => {
      const open = await tx.leagueInvite.count({ where: { leagueId } });
      checkRoomFor('invite links in a league', open + 1, MAX_OPEN_INVITES);
      const createdAt = new Date(this.transactions.clock.now());
      return tx.leagueInvite.create({ data: { id: newId(), code: newId(), leagueId, createdAt } });
    });
  }

  async revoke(caller: Caller | null, id: string): Promise<LeagueView> {
    const target = await leagueOf(
      this.transactions.prisma.leagueInvite.findUnique({ where: { id } }),
      'invite',
      'id',
    );
    const { view } = await this.transactions.organise(caller, target, ({ tx }) =>
      tx.leagueInvite.deleteMany({ where: { id } }),
    );
    return view;
  }

  /** The league behind a code. The caller may not be in it, so show only what an invitation does. */
  async preview(caller: Caller | null, code: string): Promise<LeagueView | null> {
    const invite = await this.transactions.prisma.leagueInvite.findUnique({ where: { code } });
    return invite && this.transactions.look(caller, theLeague(invite.leagueId));
  }

  async accept(caller: Caller | null, acceptance: Acceptance): Promise<Seen<Member>> {
    const { code } = acceptance;
    const invite = this.transactions.prisma.leagueInvite.findUnique({ where: { code } });
    const target = await leagueOf(invite, 'invite. It may have been revoked', 'code');
    const { view } = await this.transactions.change(caller, target, null, async (change) => {
      if ((await change.tx.leagueInvite.count({ where: { code } })) === 0) throw target.hidden;
      if (!(await admit(change, acceptance))) return;
      await change.tx.leagueInvite.update({ where: { code }, data: { uses: { increment: 1 } } });
      change.revise();
      change.changeAccess();
    });
    if (!view.me) throw target.hidden;
    return { view, it: view.me };
  }
}
