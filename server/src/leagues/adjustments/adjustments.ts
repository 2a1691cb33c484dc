import type { Caller } from '../../accounts/caller.ts';
import { checkRoomFor } from '../../db/counted-limits.ts';
import { newId } from '../../support/ids.ts';
import type { Page, PageRequest } from '../../support/pages.ts';
import { badInput } from '../../support/refusal.ts';
import { cleanName } from '../../support/text.ts';
import { checkInstant, dayOfDate } from '../calendar.ts';
import { isInPeriod } from '../figures/figures.ts';
import { MAX_ADJUSTMENTS, MAX_REASON_FOR_POINTS } from '../limits.ts';
import { memberGiven } from '../people/members.ts';
import { writeLog } from '../results/log.ts';
import { earlierTry, originOf } from '../results/retry-key.ts';
import { pageOf } from '../snapshot/memory-pages.ts';
import type { StoredAdjustment } from '../snapshot/rows.ts';
import {
  type Change,
  found,
  leagueOf,
  type LeagueTransactions,
  theLeague,
} from '../snapshot/transactions.ts';
import type { LeagueView, Seen } from '../snapshot/view.ts';
import { adjustmentColumns, faultOfPoints } from './store.ts';

export interface NewAdjustment {
  readonly leagueId: string;
  readonly memberId: string;
  readonly date: Date;
  readonly points: number;
  readonly reason: string;
  readonly key?: string | null;
}

export interface AdjustmentFilter {
  readonly seasonId?: string | null;
  readonly memberId?: string | null;
}

async function add(change: Change, input: NewAdjustment): Promise<string> {
  const { tx, snapshot, caller, revise } = change;
  const { leagueId, points } = input;
  const origin = originOf(caller, input);
  const earlierId = await earlierTry(
    origin,
    (originKey) => tx.leagueAdjustment.findFirst({ where: { leagueId, originKey } }),
    'An earlier try with this key was saved, with other details. Void those points if they are wrong.',
  );
  if (earlierId) return earlierId;
  const fault = points === 0 ? 'Give or take more than 0 points.' : faultOfPoints(points);
  if (fault) throw badInput('points', fault);
  const details = {
    memberId: memberGiven(snapshot.roster, input.memberId, 'memberId').id,
    day: dayOfDate(checkInstant('date', input.date)),
    points,
    reason: cleanName('reason', input.reason, MAX_REASON_FOR_POINTS),
  };
  checkRoomFor('adjustments in a league', snapshot.adjustments.length + 1, MAX_ADJUSTMENTS);
  const id = newId();
  await tx.leagueAdjustment.create({
    data: { ...adjustmentColumns(details, revise()), ...origin, id, leagueId },
  });
  await writeLog(change, 'POINTS_ADJUSTED', null, { adjustmentId: id });
  return id;
}

/** Points that an organiser gives or takes by hand. */
export class Adjustments {
  constructor(private readonly transactions: LeagueTransactions) {}

  list(
    view: LeagueView,
    { seasonId, memberId = null }: AdjustmentFilter,
    request: PageRequest,
  ): Promise<Page<Seen<StoredAdjustment>>> {
    const { period } = view.scope({ seasonId });
    const listed = (view.isMember ? view.snapshot.adjustments : []).filter(
      (each) => isInPeriod(each.day, period) && (memberId === null || each.memberId === memberId),
    );
    return pageOf(view, listed.reverse(), ({ id, day }) => ({ id, at: Date.parse(day) }), request);
  }

  async add(caller: Caller | null, input: NewAdjustment): Promise<Seen<StoredAdjustment>> {
    const { view, value } = await this.transactions.organise(
      caller,
      theLeague(input.leagueId),
      (change) => add(change, input),
    );
    return { view, it: found(view.snapshot.adjustment(value), 'adjustment') };
  }

  async setVoid(
    caller: Caller | null,
    id: string,
    isVoid: boolean,
  ): Promise<Seen<StoredAdjustment>> {
    const row = this.transactions.prisma.leagueAdjustment.findUnique({ where: { id } });
    const target = await leagueOf(row, 'adjustment', 'id');
    const { view } = await this.transactions.organise(caller, target, async (change) => {
      if (found(change.snapshot.adjustment(id), 'adjustment').isVoid === isVoid) return;
      await change.tx.leagueAdjustment.update({
        where: { id },
        data: { isVoid, revision: change.revise() },
      });
      const action = isVoid ? 'POINTS_VOIDED' : 'POINTS_RESTORED';
      await writeLog(change, action, null, { adjustmentId: id });
    });
    return { view, it: found(view.snapshot.adjustment(id), 'adjustment') };
  }
}
