import type { Caller } from '../../accounts/caller.ts';
import { batchedLists } from '../../support/batched.ts';
import { Refusal } from '../../support/refusal.ts';
import { memberGiven } from '../people/members.ts';
import type { Member, Night } from '../snapshot/rows.ts';
import { type Change, found, leagueOf, type LeagueTransactions } from '../snapshot/transactions.ts';
import type { Seen } from '../snapshot/view.ts';
import { firstOpenDay } from './upcoming.ts';

export type RsvpAnswer = 'YES' | 'MAYBE' | 'NO';

export interface Rsvp {
  readonly member: Member;
  readonly answer: RsvpAnswer;
}

export interface RsvpRequest {
  readonly nightId: string;
  /** Null takes the answer back. */
  readonly answer?: RsvpAnswer | null;
  /** Whom an organiser answers for. */
  readonly memberId?: string | null;
}

/** Whether members are coming to a night. */
export class Rsvps {
  constructor(private readonly transactions: LeagueTransactions) {}

  /** By name. Of two members who were merged, the later answer counts. */
  async list({ view, it }: Seen<Night>): Promise<Rsvp[]> {
    if (!view.isMember) return [];
    const { roster } = view.snapshot;
    const rows = (await this.load(it.id)).filter(({ memberId }) => roster.knows(memberId));
    const answers = new Map(
      rows.map((row) => [roster.get(row.memberId), row.answer as RsvpAnswer]),
    );
    return roster.all.flatMap((member) => {
      const answer = answers.get(member);
      return answer && !member.isRetired ? { member, answer } : [];
    });
  }

  async set(caller: Caller | null, request: RsvpRequest): Promise<Seen<Night>> {
    const { nightId, answer, memberId } = request;
    const store = async ({ tx, snapshot, view, now }: Change): Promise<void> => {
      const night = found(snapshot.night(nightId), 'night', 'nightId');
      const id = memberId ?? view.me?.id ?? '';
      if (id !== view.me?.id) view.require('ORGANISER');
      const member = memberGiven(snapshot.roster, id, 'memberId');
      if (night.date < firstOpenDay(snapshot, now)) {
        throw new Refusal('CONFLICT', 'That night is over.', { field: 'nightId' });
      }
      if (answer && member.isRetired) {
        const message = `${member.name} is retired. An organiser can bring them back.`;
        throw new Refusal('CONFLICT', message, { field: 'memberId' });
      }
      await tx.rsvp.deleteMany({ where: { nightId, memberId: { in: [id, ...member.aliases] } } });
      if (answer)
        await tx.rsvp.create({
          data: { nightId, memberId: id, answer, answeredAt: new Date(now) },
        });
    };
    const row = this.transactions.prisma.night.findUnique({ where: { id: nightId } });
    const target = await leagueOf(row, 'night', 'nightId');
    const { view } = await this.transactions.change(caller, target, 'MEMBER', store);
    return { view, it: found(view.snapshot.night(nightId), 'night', 'nightId') };
  }

  private readonly load = batchedLists(
    ({ nightId }) => nightId,
    (nightIds: string[]) =>
      this.transactions.prisma.rsvp.findMany({
        where: { nightId: { in: nightIds } },
        orderBy: [{ answeredAt: 'asc' }, { memberId: 'asc' }],
      }),
  );
}
