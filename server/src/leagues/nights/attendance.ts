import { type Caller, signedIn } from '../../accounts/caller.ts';
import type { Games } from '../../lobby/games.ts';
import { Refusal } from '../../support/refusal.ts';
import { memberGiven } from '../people/members.ts';
import type { Member, Night } from '../snapshot/rows.ts';
import { found } from '../snapshot/transactions.ts';
import type { Seen } from '../snapshot/view.ts';
import { latestRound, memberPlayedBy } from './night-state.ts';
import { markPresent, type NightChange, type Nights } from './nights.ts';
import { type SeatAssigner, unlessRefused } from './seat-assigner.ts';
import { isWaiting, takeOff } from './table-members.ts';

/** Also takes them off any table that has not started. */
export async function markAbsent(change: NightChange, members: readonly Member[]): Promise<void> {
  await markPresent(
    change,
    members.map(({ id }) => id),
    false,
  );
  const waiting = latestRound(change.nightState).filter((table) => isWaiting(change, table));
  await takeOff(change, members, waiting);
}

/** Who is present at a night. */
export class Attendance {
  constructor(
    private readonly nights: Nights,
    private readonly seatAssigner: SeatAssigner,
    private readonly games: Games,
  ) {}

  set(
    caller: Caller | null,
    nightId: string,
    memberIds: readonly string[],
    isPresent: boolean,
  ): Promise<Seen<Night>> {
    return this.seatAssigner.change(caller, nightId, async (change) => {
      const members = memberIds.map((id) => memberGiven(change.snapshot.roster, id, 'memberIds'));
      // The organiser's word now stands, whatever becomes of a check-in.
      await change.tx.checkIn.updateMany({
        where: {
          nightId,
          memberId: { in: members.flatMap(({ id, aliases }) => [id, ...aliases]) },
        },
        data: { markedPresent: false },
      });
      await (isPresent ? markPresent(change, memberIds, true) : markAbsent(change, members));
    });
  }

  /** A player says that they are leaving, or that they are here. */
  async setOwn(someone: Caller | null, nightId: string, isPresent: boolean): Promise<Seen<Night>> {
    const caller = signedIn(someone);
    const { playerId } = caller;
    const door = found(await this.nights.find(caller, { id: nightId }), 'night', 'nightId');
    if (!this.nights.isOpenToGuests(door)) throw new Refusal('CONFLICT', 'That night is past.');
    let memberId: string | undefined;
    const work = async (change: NightChange): Promise<void> => {
      const { tx, snapshot, nightState, now } = change;
      const member = memberPlayedBy(snapshot.roster, nightState, playerId);
      if (!member) throw new Refusal('CONFLICT', 'You are not checked in at this night.');
      memberId = member.id;
      // Whoever came by a claimed name gets a check-in too, so that they can come back.
      const update = { memberId, status: 'APPROVED' };
      await tx.checkIn.upsert({
        where: { nightId_playerId: { nightId, playerId } },
        create: { ...update, nightId, playerId, createdAt: new Date(now) },
        update,
      });
      await markPresent(change, [memberId], isPresent);
      // Real cards may have been played already, so that table keeps them for its result.
      const lobbies = latestRound(nightState).filter(({ game }) => game?.status === 'LOBBY');
      if (!isPresent) await takeOff(change, [member], lobbies);
    };
    const isWanted = ({ id }: Member): boolean => id === memberId;
    const night = await this.seatAssigner.change(caller, nightId, work, { role: null, isWanted });
    if (!isPresent) await this.leaveRunningGame(caller, night);
    return night;
  }

  private async leaveRunningGame(caller: Caller, night: Seen<Night>): Promise<void> {
    for (const { state } of await this.seatAssigner.gamesOf(await this.nights.stateOf(night))) {
      const isRunning = state.status === 'PLAYING' || state.status === 'PAUSED';
      if (isRunning && state.seats.some(({ playerId }) => playerId === caller.playerId))
        await unlessRefused(this.games.move(caller, { gameId: state.id }, { name: 'LEAVE_GAME' }));
    }
  }
}
