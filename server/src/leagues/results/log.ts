import type { PrismaClient } from '../../db/database.ts';
import { loadPage, type Page, type PageRequest } from '../../support/pages.ts';
import type { Change } from '../snapshot/transactions.ts';
import type { LeagueView, Seen } from '../snapshot/view.ts';
import { asJson, type ResultDetails } from './store.ts';

export type LogAction =
  | 'RECORDED'
  | 'IMPORTED'
  | 'IMPORT_UNDONE'
  | 'CORRECTED'
  | 'VOIDED'
  | 'RESTORED'
  | 'MERGED'
  | 'TITLES_MERGED'
  | 'POINTS_ADJUSTED'
  | 'POINTS_VOIDED'
  | 'POINTS_RESTORED';

/** Holds ids and never people’s names, so that a deleted account leaves none behind. */
export interface LogDetails {
  readonly before?: ResultDetails;
  readonly after?: ResultDetails;
  readonly adjustmentId?: string;
  readonly memberId?: string;
  readonly titleId?: string;
  readonly formerTitle?: string;
  readonly resultCount?: number;
  readonly pointsCount?: number;
}

export interface LogEntry extends LogDetails {
  readonly id: string;
  readonly at: Date;
  readonly playerId: string;
  readonly action: string;
  readonly resultId: string | null;
}

/** Entries of one instant then sort as they were made. */
function entryId(leagueId: string, revision: number): string {
  return `${leagueId}${String(revision).padStart(10, '0')}`;
}

export async function writeLog(
  { tx, snapshot, caller, now, revise }: Change,
  action: LogAction,
  resultId: string | null,
  details: LogDetails = {},
): Promise<void> {
  const leagueId = snapshot.league.id;
  const id = entryId(leagueId, revise());
  const { playerId } = caller;
  await tx.leagueLogEntry.create({
    data: { id, leagueId, at: new Date(now), playerId, action, resultId, details: asJson(details) },
  });
}

export function readLog(
  prisma: PrismaClient,
  view: LeagueView,
  request: PageRequest,
): Promise<Page<Seen<LogEntry>>> {
  const { id: leagueId, revision } = view.snapshot.league;
  return loadPage(request, {
    find: async (take, after) =>
      view.isMember
        ? prisma.leagueLogEntry.findMany({
            where: {
              leagueId,
              // A later entry could name a member or a result that this view does not have.
              id: { lte: entryId(leagueId, revision) },
              ...(after && {
                OR: [{ at: { lt: after.at } }, { at: after.at, id: { lt: after.id } }],
              }),
            },
            orderBy: [{ at: 'desc' }, { id: 'desc' }],
            take,
          })
        : [],
    positionOf: (row) => row,
    toNode: ({ details, ...row }) => ({ view, it: { ...row, ...(details as LogDetails) } }),
  });
}
