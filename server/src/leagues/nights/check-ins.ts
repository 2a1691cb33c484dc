import { type Caller, signedIn } from '../../accounts/caller.ts';
import { checkRoomFor } from '../../db/counted-limits.ts';
import { badInput, notFound, Refusal } from '../../support/refusal.ts';
import { MAX_WAITING_CHECK_INS } from '../limits.ts';
import { memberGiven } from '../people/members.ts';
import type { Member } from '../snapshot/rows.ts';
import { found } from '../snapshot/transactions.ts';
import { markAbsent } from './attendance.ts';
import { approvedCheckInOf, type CheckInStatus, isPresent, playerIdOf } from './night-state.ts';
import type { NightStreams } from './night-streams.ts';
import { markPresent, type NightChange, type Nights, readAgain, type SeenNight } from './nights.ts';
import type { SeatAssigner } from './seat-assigner.ts';

/**
 * Takes back what approving this player did: the phone that it replaced plays as the member again,
 * or else the member is absent again. Gives the night as it then stands.
 */
async function undoApproval(change: NightChange, playerId: string): Promise<NightChange> {
  const { tx, snapshot, nightState } = change;
  const own = approvedCheckInOf(nightState, playerId);
  if (!own) return change;
  const member = snapshot.roster.get(own.memberId);
  const replaced = nightState.checkIns.find(
    (each) =>
      each.playerId === own.replacedPlayerId &&
      each.status === 'DECLINED' &&
      snapshot.roster.get(each.memberId) === member,
  );
  const nightId = nightState.id;
  await tx.checkIn.updateMany({
    where: { nightId, playerId },
    data: { status: 'DECLINED', markedPresent: false, replacedPlayerId: null },
  });
  if (replaced) {
    const where = { nightId, playerId: replaced.playerId };
    await tx.checkIn.updateMany({ where, data: { status: 'APPROVED' } });
  } else if (own.markedPresent) {
    await markAbsent(change, [member]);
  }
  return readAgain(change);
}

async function store(
  given: NightChange,
  playerId: string,
  member: Member,
  status: CheckInStatus,
): Promise<void> {
  const { roster } = given.snapshot;
  const earlier = approvedCheckInOf(given.nightState, playerId);
  if (status === 'APPROVED' && earlier && roster.get(earlier.memberId) === member)
    return markPresent(given, [member.id], true);

  const change = await undoApproval(given, playerId);
  const { tx, nightState, now } = change;
  const nightId = nightState.id;
  let effects = {};
  if (status === 'APPROVED') {
    // One player at a time plays as a member.
    const sameMember = { nightId, memberId: { in: [member.id, ...member.aliases] }, status };
    await tx.checkIn.updateMany({ where: sameMember, data: { status: 'DECLINED' } });
    await markPresent(change, [member.id], true);
    const replacedId = playerIdOf(roster, nightState, member);
    effects = {
      markedPresent: !isPresent(roster, nightState, member),
      replacedPlayerId: replacedId && approvedCheckInOf(nightState, replacedId) ? replacedId : null,
    };
  } else if (status === 'DECLINED') {
    // A phone that was turned down must not get its place back without a new approval.
    const where = { nightId, replacedPlayerId: playerId };
    await tx.checkIn.updateMany({ where, data: { replacedPlayerId: null } });
  }
  const update = { memberId: member.id, status, ...effects };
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
    private readonly streams: NightStreams,
  ) {}

  /** One's own name needs no approval, and nor does an organiser who takes one with no phone. */
  async request(someone: Caller | null, code: string, memberId: string): Promise<SeenNight> {
    const caller = signedIn(someone);
    const { playerId } = caller;
    const door = await this.nights.find(caller, { code });
    if (!door) throw notFound('night. Its code may have run out', 'code');
    let isApproved = false;
    const ask = (change: NightChange): Promise<void> => {
      const { snapshot, view, nightState } = change;
      const member = memberGiven(snapshot.roster, memberId, 'memberId');
      const holderId = playerIdOf(snapshot.roster, nightState, member);
      isApproved =
        member === view.me || holderId === playerId || (view.isOrganiser && holderId === null);
      if (isApproved) return store(change, playerId, member, 'APPROVED');
      const waiting = nightState.checkIns.filter(
        (each) => each.status === 'WAITING' && each.playerId !== playerId,
      );
      checkRoomFor('people waiting for approval', waiting.length + 1, MAX_WAITING_CHECK_INS);
      return store(change, playerId, member, 'WAITING');
    };
    const night = await this.seatAssigner.change(caller, door.it.id, ask, {
      field: 'code',
      role: null,
      isWanted: ({ id }) => isApproved && id === memberId,
    });
    return { ...night, isByCode: true };
  }

  async answer(
    someone: Caller | null,
    nightId: string,
    playerId: string,
    approve: boolean,
  ): Promise<SeenNight> {
    const caller = signedIn(someone);
    if (approve && playerId === caller.playerId) await this.checkDisplacesNobody(caller, nightId);
    let memberId: string | undefined;
    const work = (change: NightChange): Promise<void> => {
      const checkIn = change.nightState.checkIns.find((each) => each.playerId === playerId);
      if (!checkIn) throw badInput('playerId', 'That player has not checked in.');
      const member = change.snapshot.roster.get(checkIn.memberId);
      memberId = member.id;
      return store(change, playerId, member, approve ? 'APPROVED' : 'DECLINED');
    };
    return this.seatAssigner.change(caller, nightId, work, {
      isWanted: ({ id }) => approve && id === memberId,
      approver: caller,
    });
  }

  /** For a wrong tap. False if the caller had no check-in at that night. */
  async withdraw(someone: Caller | null, nightId: string): Promise<boolean> {
    const caller = signedIn(someone);
    const where = { nightId, playerId: caller.playerId };
    if (!(await this.nights.hasCheckIn(where))) return false;
    const work = async (change: NightChange): Promise<void> => {
      await undoApproval(change, caller.playerId);
      await change.tx.checkIn.deleteMany({ where });
    };
    await this.seatAssigner.change(caller, nightId, work, { role: null });
    return true;
  }

  /** An organiser may stand in for a phone that has died, but not for one that is in use. */
  private async checkDisplacesNobody(caller: Caller, nightId: string): Promise<void> {
    const night = found(await this.nights.find(caller, { id: nightId }), 'night', 'nightId');
    const nightState = await this.nights.stateOf(night);
    const own = nightState.checkIns.find(({ playerId }) => playerId === caller.playerId);
    if (!night.view.isOrganiser || !own || own.status === 'APPROVED') return;
    const member = night.view.snapshot.roster.get(own.memberId);
    const phones = await this.streams.phonesAt(night, nightState);
    if (member !== night.view.me && phones.get(member.id) === 'CONNECTED')
      throw new Refusal('CONFLICT', `${member.name} is connected on their own phone.`);
  }
}
