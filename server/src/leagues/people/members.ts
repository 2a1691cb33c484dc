import type { Caller } from '../../accounts/caller.ts';
import { badInput, Refusal } from '../../rules/refusal.ts';
import { newId } from '../../support/ids.ts';
import { type Change, checkRoomFor, type Desk, found, leagueOf, theLeague } from '../book/desk.ts';
import type { Roster } from '../book/roster.ts';
import { isAtLeast, type Member, type MemberRole } from '../book/rows.ts';
import type { Seen } from '../book/view.ts';
import { MAX_MEMBERS } from '../limits.ts';
import { mergeMembers } from './merge.ts';
import { checkFreeName } from './names.ts';

/** For a member's id inside a larger input. */
export function memberGiven(roster: Roster, id: string, field: string): Member {
  const member = roster.find(id);
  if (!member) throw badInput(field, 'Someone named here is not a member of this league.');
  return member;
}

export async function addMember(
  { tx, book, revise }: Change,
  name: string,
  playerId: string | null,
): Promise<string> {
  const member = { ...checkFreeName(book.roster, name), id: newId(), role: 'MEMBER', playerId };
  checkRoomFor('members in a league', book.roster.all.length + 1, MAX_MEMBERS);
  await tx.leagueMember.create({ data: { ...member, leagueId: book.league.id } });
  revise();
  return member.id;
}

function refuseForOwner({ role }: Member): void {
  if (role === 'OWNER') {
    throw new Refusal('CONFLICT', 'A league needs its owner. Make someone else the owner first.');
  }
}

export class Members {
  constructor(private readonly desk: Desk) {}

  async add(caller: Caller | null, leagueId: string, name: string): Promise<Seen<Member>> {
    const { view, value } = await this.desk.change(
      caller,
      theLeague(leagueId),
      'ORGANISER',
      (change) => addMember(change, name, null),
    );
    return { view, it: view.book.roster.get(value) };
  }

  /** Members may rename themselves. */
  rename(caller: Caller | null, id: string, name: string): Promise<Seen<Member>> {
    return this.change(caller, id, 'MEMBER', ({ tx, book, view }) => {
      if (view.me?.id !== id) view.require('ORGANISER');
      return tx.leagueMember.update({ where: { id }, data: checkFreeName(book.roster, name, id) });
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
      async ({ tx, book, view, changeAccess }, member) => {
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
          const owner = { leagueId: book.league.id, role };
          await tx.leagueMember.updateMany({ where: owner, data: { role: 'ORGANISER' } });
        }
        await tx.leagueMember.update({ where: { id }, data: { role } });
        changeAccess();
      },
    );
  }

  /** Frees a name from its player, who loses sight of the league. Members may free their own. */
  release(caller: Caller | null, id: string): Promise<Seen<Member>> {
    return this.change(caller, id, 'MEMBER', ({ tx, view, changeAccess }, member) => {
      if (view.me?.id !== id)
        view.require(isAtLeast(member.role, 'ORGANISER') ? 'OWNER' : 'ORGANISER');
      refuseForOwner(member);
      changeAccess();
      return tx.leagueMember.update({ where: { id }, data: { playerId: null, role: 'MEMBER' } });
    });
  }

  merge(caller: Caller | null, keepId: string, dropId: string): Promise<Seen<Member>> {
    const work = (change: Change, keep: Member): Promise<void> => {
      if (dropId === keepId) throw badInput('dropId', 'A member cannot be merged with themselves.');
      return mergeMembers(
        change,
        keep,
        memberGiven(change.book.roster, dropId, 'dropId'),
        'dropId',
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
    const row = this.desk.prisma.leagueMember.findUnique({ where: { id } });
    const { view } = await this.desk.change(
      caller,
      await leagueOf(row, 'member', field),
      role,
      (change) => {
        change.revise();
        return work(change, found(change.book.roster.find(id), 'member', field));
      },
    );
    return { view, it: view.book.roster.get(id) };
  }
}
