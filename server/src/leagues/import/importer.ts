import { type Caller, signedIn } from '../../accounts/caller.ts';
import { checkRoomFor } from '../../db/counted-limits.ts';
import { unreadable, type Upload } from '../../files/file.ts';
import type { WorkerPool } from '../../files/workers/pool.ts';
import { badInput } from '../../support/refusal.ts';
import { dayOfDate } from '../calendar.ts';
import { MAX_FILES_IN_AN_IMPORT } from '../limits.ts';
import type { LeagueSnapshot } from '../snapshot/snapshot.ts';
import { type LeagueTransactions, theLeague } from '../snapshot/transactions.ts';
import type { LeagueView } from '../snapshot/view.ts';
import { OTHER } from '../titles/catalogue.ts';
import { factsOf } from './history.ts';
import type { ReadChoices } from './interpreter.ts';
import { readResultsUploads } from './job.ts';
import { type CorrectionChoices, type Plan, planImport } from './plan.ts';
import type { ResultsFile } from './read-results.ts';
import { storeImport } from './store.ts';

export interface ImportRequest
  extends Omit<ReadChoices, 'from' | 'until' | 'leaveOutDates'>, CorrectionChoices {
  readonly from?: Date | null;
  readonly until?: Date | null;
  readonly leaveOutDates?: readonly Date[] | null;
  readonly leagueId: string;
  readonly file: Upload;
  readonly moreFiles?: readonly Upload[] | null;
  readonly kind?: string | null;
  readonly skipProblems?: boolean | null;
  readonly dryRun: boolean;
}

export interface ImportReport {
  readonly view: LeagueView;
  readonly file: ResultsFile;
  readonly plan: Plan;
  /** Whether the file's problems stop the import. Otherwise their plays are skipped. */
  readonly isAllOrNothing: boolean;
  readonly importId: string | null;
}

/** The game of rows that name none. */
function titleGiven({ titles }: LeagueSnapshot, { kind, title }: ImportRequest): string | null {
  if (typeof title !== 'string' && (kind ?? OTHER) === OTHER) return null;
  return titles.find({ kind, title })?.name ?? title ?? null;
}

/** Programs rely on the sheets that 0.1.0 read being imported whole or not at all. */
function isAllOrNothing(
  { reading, hasOtherGames }: ResultsFile,
  { skipProblems }: ImportRequest,
): boolean {
  return !(skipProblems ?? (reading.layout !== 'ROW_PER_PLAYER' || hasOtherGames));
}

function checkImportable({ question, problems }: ResultsFile, mayHaveProblems: boolean): void {
  if (question) throw badInput(question.field, question.text);
  const [problem, ...others] = problems;
  if (!problem || mayHaveProblems) return;
  const more = others.length > 0 ? ` A dry run lists this and ${others.length} more.` : '';
  throw unreadable(`Nothing was imported. Row ${problem.row}: ${problem.reason}${more}`);
}

/** A dry run reports the question and the problems that a real one is refused for. */
export async function importResults(
  transactions: LeagueTransactions,
  workers: WorkerPool,
  caller: Caller | null,
  request: ImportRequest,
): Promise<ImportReport> {
  const { prisma, clock } = transactions;
  const target = theLeague(request.leagueId);
  const before = await transactions.look(signedIn(caller), target);
  before.require('ORGANISER', target.hidden);
  const { snapshot } = before;
  const { file: first, moreFiles, ...choices } = request;
  const uploads = [first, ...(moreFiles ?? [])];
  checkRoomFor('files in an import', uploads.length, MAX_FILES_IN_AN_IMPORT, {
    field: 'moreFiles',
  });
  if (choices.from && choices.until && choices.until < choices.from)
    throw badInput('until', 'The last date to import is before the first.');

  const facts = await factsOf(prisma, snapshot, clock.now());
  const file = await readResultsUploads(workers, signedIn(caller).playerId, uploads, facts, {
    ...choices,
    from: choices.from && dayOfDate(choices.from),
    until: choices.until && dayOfDate(choices.until),
    leaveOutDates: choices.leaveOutDates?.map(dayOfDate),
    title: titleGiven(snapshot, request),
  });
  const read = { file, isAllOrNothing: isAllOrNothing(file, request) };
  if (request.dryRun) {
    const plan = await planImport({ tx: prisma, snapshot }, file, request);
    return { ...read, plan, view: before, importId: null };
  }

  checkImportable(file, !read.isAllOrNothing);
  const { view, value } = await transactions.organise(caller, target, async (change) => {
    const plan = await planImport(change, file, request);
    return { plan, importId: await storeImport(change, plan, file, first.name) };
  });
  return { ...read, ...value, view };
}
