import { type Caller, signedIn } from '../../accounts/caller.ts';
import { checkRoomFor } from '../../db/counted-limits.ts';
import { badInput, notFound } from '../../support/refusal.ts';
import { MAX_WAITING_CHECK_INS } from '../limits.ts';
import { memberGiven } from '../people/members.ts';
import type { Member, Night } from '../snapshot/rows.ts';
import type { Seen } from '../snapshot/view.ts';
import type { CheckInStatus } from './night-state.ts';
import { markPresent, type NightChange, type Nights } from './nights.ts';
import type { SeatAssigner } from './seat-assigner.ts';

async function store(
  change: NightChange,
  playerId: string,
  member: Member,
  status: CheckInStatus,
): Promise<void> {
  const { tx, nightState, now } = change;
  const nightId = nightState.id;
  if (status === 'APPROVED') {
    // One player at a time plays as a member.
    const sameMember = { nightId, memberId: { in: [member.id, ...member.aliases] }, status };
    await tx.checkIn.updateMany({ where: sameMember, data: { status: 'DECLINED' } });
    await markPresent(change, [member.id], true);
  }
  const update = { memberId: member.id, status };
  await tx.checkIn.upsert({
    where: { nightId_playerId: { nightId, playerId } },
    create: { ...update, nightId, playerId, createdAt: new Date(now) },
    update,
  });
}

/** Lets a phone play as a member for one night. It claims no name and opens no private league. */
export class CheckIns {
  constructor(
    private readonly nights: Nights,
    private readonly seatAssigner: SeatAssigner,
  ) {}

  /** Organisers, and those who tap the name that they have claimed, need no approval. */
  async request(someone: Caller | null, code: string, memberId: string): Promise<Seen<Night>> {
    const caller = signedIn(someone);
    const { playerId } = caller;
    const door = await this.nights.find(caller, { code });
    if (!door) throw notFound('night. Its code may have run out', 'code');
    const ask = (change: NightChange): Promise<void> => {
      const { snapshot, view, nightState } = change;
      const member = memberGiven(snapshot.roster, memberId, 'memberId');
      const wasApproved = nightState.checkIns.some(
        (each) =>
          each.playerId === playerId &&
          each.status === 'APPROVED' &&
          snapshot.roster.get(each.memberId) === member,
      );
      if (wasApproved || member === view.me || view.isOrganiser)
        return store(change, playerId, member, 'APPROVED');
      const waiting = nightState.checkIns.filter(
        (each) => each.status === 'WAITING' && each.playerId !== playerId,
      );
      checkRoomFor('people waiting for approval', waiting.length + 1, MAX_WAITING_CHECK_INS);
      return store(change, playerId, member, 'WAITING');
    };
    return this.seatIfApproved(
      await this.nights.change(caller, door.it.id, 'code', ask, null),
      playerId,
    );
  }

  async answer(
    caller: Caller | null,
    nightId: string,
    playerId: string,
    approve: boolean,
  ): Promise<Seen<Night>> {
    const night = await this.nights.change(caller, nightId, 'nightId', (change) => {
      const checkIn = change.nightState.checkIns.find((each) => each.playerId === playerId);
      if (!checkIn) throw badInput('playerId', 'That player has not checked in.');
      return store(
        change,
        playerId,
        change.snapshot.roster.get(checkIn.memberId),
        approve ? 'APPROVED' : 'DECLINED',
      );
    });
    return this.seatIfApproved(night, playerId, signedIn(caller));
  }

  private async seatIfApproved(
    night: Seen<Night>,
    playerId: string,
    approver?: Caller,
  ): Promise<Seen<Night>> {
    const { checkIns } = await this.nights.stateOf(night);
    const own = checkIns.find((each) => each.playerId === playerId && each.status === 'APPROVED');
    if (own)
      await this.seatAssigner.seat(
        night,
        (member) => member === night.view.snapshot.roster.get(own.memberId),
        approver,
      );
    return night;
  }
}
