import type { Caller } from '../../accounts/caller.ts';
import { checkRoomFor } from '../../db/counted-limits.ts';
import { newId } from '../../support/ids.ts';
import { badInput, Refusal } from '../../support/refusal.ts';
import { MAX_MEMBERS } from '../limits.ts';
import type { Roster } from '../snapshot/roster.ts';
import { isAtLeast, type Member, type MemberRole } from '../snapshot/rows.ts';
import {
  type Change,
  found,
  leagueOf,
  type LeagueTransactions,
  theLeague,
} from '../snapshot/transactions.ts';
import type { Seen } from '../snapshot/view.ts';
import { mergeMembers } from './merge.ts';
import { checkFreeName } from './names.ts';
import { checkRoomToOwn } from './ownership.ts';

/** For a member's id inside a larger input. */
export function memberGiven(roster: Roster, id: string, field: string): Member {
  const member = roster.find(id);
  if (!member) throw badInput(field, 'Someone named here is not a member of this league.');
  return member;
}

export async function addMember(
  { tx, snapshot, revise }: Change,
  name: string,
  playerId: string | null,
): Promise<string> {
  const member = { ...checkFreeName(snapshot.roster, name), id: newId(), role: 'MEMBER', playerId };
  checkRoomFor('members in a league', snapshot.roster.all.length + 1, MAX_MEMBERS);
  await tx.leagueMember.create({ data: { ...member, leagueId: snapshot.league.id } });
  revise();
  return member.id;
}

function refuseForOwner({ role }: Member): void {
  if (role === 'OWNER') {
    throw new Refusal('CONFLICT', 'A league needs its owner. Make someone else the owner first.');
  }
}

export class Members {
  constructor(private readonly transactions: LeagueTransactions) {}

  async add(caller: Caller | null, leagueId: string, name: string): Promise<Seen<Member>> {
    const { view, value } = await this.transactions.organise(
      caller,
      theLeague(leagueId),
      (change) => addMember(change, name, null),
    );
    return { view, it: view.snapshot.roster.get(value) };
  }

  /** Members may rename themselves. */
  rename(caller: Caller | null, id: string, name: string): Promise<Seen<Member>> {
    return this.change(caller, id, 'MEMBER', ({ tx, snapshot, view }) => {
      if (view.me?.id !== id) view.require('ORGANISER');
      return tx.leagueMember.update({
        where: { id },
        data: checkFreeName(snapshot.roster, name, id),
      });
    });
  }

  setRetired(caller: Caller | null, id: string, isRetired: boolean): Promise<Seen<Member>> {
    return this.change(caller, id, 'ORGANISER', ({ tx }) =>
      tx.leagueMember.update({ where: { id }, data: { isRetired } }),
    );
  }

  /** Making someone the owner leaves the former owner an organiser. */
  setRole(caller: Caller | null, id: string, role: MemberRole): Promise<Seen<Member>> {
    return this.change(
      caller,
      id,
      'ORGANISER',
      async ({ tx, snapshot, view, changeAccess }, member) => {
        if (member.role === role) return;
        const isRaised = isAtLeast(role, 'ORGANISER');
        if (isRaised || isAtLeast(member.role, 'ORGANISER')) view.require('OWNER');
        refuseForOwner(member);
        const account = { id: member.playerId ?? '', username: { not: null } };
        if (isRaised && (await tx.player.count({ where: account })) === 0) {
          throw badInput(
            'role',
            `${member.name} needs an account, and to have claimed this name, first.`,
          );
        }
        if (role === 'OWNER') {
          await checkRoomToOwn(tx, account.id);
          const owner = { leagueId: snapshot.league.id, role };
          await tx.leagueMember.updateMany({ where: owner, data: { role: 'ORGANISER' } });
        }
        await tx.leagueMember.update({ where: { id }, data: { role } });
        changeAccess();
      },
    );
  }

  /** Frees a name from its player, who loses sight of the league. Members may free their own. */
  release(caller: Caller | null, id: string): Promise<Seen<Member>> {
    return this.change(caller, id, 'MEMBER', async ({ tx, view, changeAccess }, member) => {
      if (view.me?.id !== id)
        view.require(isAtLeast(member.role, 'ORGANISER') ? 'OWNER' : 'ORGANISER');
      refuseForOwner(member);
      changeAccess();
      const night = { leagueId: view.snapshot.league.id };
      await tx.rsvp.deleteMany({ where: { night, memberId: { in: [id, ...member.aliases] } } });
      return tx.leagueMember.update({ where: { id }, data: { playerId: null, role: 'MEMBER' } });
    });
  }

  merge(
    caller: Caller | null,
    keepId: string,
    dropId: string,
    playerId: string | null = null,
  ): Promise<Seen<Member>> {
    const work = (change: Change, keep: Member): Promise<void> => {
      if (dropId === keepId) throw badInput('dropId', 'A member cannot be merged with themselves.');
      return mergeMembers(
        change,
        keep,
        memberGiven(change.snapshot.roster, dropId, 'dropId'),
        'dropId',
        playerId,
      );
    };
    return this.change(caller, keepId, 'ORGANISER', work, 'keepId');
  }

  private async change(
    caller: Caller | null,
    id: string,
    role: MemberRole,
    work: (change: Change, member: Member) => Promise<unknown>,
    field = 'id',
  ): Promise<Seen<Member>> {
    const row = this.transactions.prisma.leagueMember.findUnique({ where: { id } });
    const { view } = await this.transactions.change(
      caller,
      await leagueOf(row, 'member', field),
      role,
      (change) => {
        change.revise();
        return work(change, found(change.snapshot.roster.find(id), 'member', field));
      },
    );
    return { view, it: view.snapshot.roster.get(id) };
  }
}
