import { type Caller, withAccount } from '../accounts/caller.ts';
import { splitFileName, unreadable, type Upload } from '../files/file.ts';
import type { WorkerPool } from '../files/workers/pool.ts';
import { Refusal } from '../support/refusal.ts';
import { editable, type StoredDeck } from './access.ts';
import type { Card } from './card-list.ts';
import type { DeckStore } from './deck-store.ts';
import { cleanDetails, cleanLabels, nameFrom } from './details.ts';
import { type ImportMode, type ImportPlan, planImport } from './import-plan.ts';
import { readDeckUpload } from './reading/job.ts';
import type { DeckFile, ReadingChoices } from './reading/read-deck-file.ts';

export interface ImportRequest {
  readonly file: Upload;
  readonly deckId?: string | null;
  readonly name?: string | null;
  readonly mode: ImportMode;
  readonly baseVersion?: number | null;
  readonly reading?: ReadingChoices | null;
  readonly dryRun: boolean;
}

export interface ImportReport
  extends Omit<ImportPlan, 'cards'>, Pick<DeckFile, 'notes' | 'reading' | 'details'> {
  readonly deck: StoredDeck | null;
  readonly baseVersion: number | null;
}

type Outcome = Omit<ImportReport, 'notes' | 'reading' | 'details'>;

export class DeckImports {
  constructor(
    private readonly store: DeckStore,
    private readonly workers: WorkerPool,
  ) {}

  async run(someone: Caller | null, request: ImportRequest): Promise<ImportReport> {
    const caller = withAccount(someone);
    const { deckId } = request;
    const target = deckId == null ? null : editable(await this.store.find(deckId), caller);
    const file = await readDeckUpload(
      this.workers,
      caller.playerId,
      request.file,
      request.reading ?? {},
    );
    // A preview shows why no row was used. An import must not answer that with an empty deck.
    if (!request.dryRun && (!target || request.mode === 'REPLACE')) refuseIfNoCards(file);
    const outcome = target
      ? await this.intoDeck(caller, target, file, request)
      : await this.asNewDeck(caller, file, request);
    return { ...outcome, notes: file.notes, reading: file.reading, details: file.details };
  }

  private async asNewDeck(
    caller: Caller,
    file: DeckFile,
    request: ImportRequest,
  ): Promise<Outcome> {
    const { name, description, ...labels } = file.details;
    const details = {
      ...cleanDetails(
        request.name ?? name ?? nameFrom(splitFileName(request.file.name).stem),
        description ?? '',
      ),
      ...cleanLabels(labels),
    };
    const plan = await planImport([], file, 'ADD');
    const fresh = { ...details, ownerId: caller.playerId, visibility: 'PRIVATE' } as const;
    const deck = request.dryRun ? null : await this.store.create(fresh, plan.cards, 'IMPORTED');
    return { ...plan, deck, baseVersion: null };
  }

  private async intoDeck(
    caller: Caller,
    target: StoredDeck,
    file: DeckFile,
    request: ImportRequest,
  ): Promise<Outcome> {
    const admit = (found: StoredDeck | null): StoredDeck =>
      atBase(editable(found, caller), request);
    const plan = (present: readonly Card[]): Promise<ImportPlan> =>
      planImport(present, file, request.mode);
    if (request.dryRun) {
      return {
        ...(await plan(await this.store.cards.at(admit(target)))),
        deck: null,
        baseVersion: target.version,
      };
    }
    const revision = { cause: 'IMPORTED', authorId: caller.playerId } as const;
    const { deck, baseVersion, result } = await this.store.reviseCards(
      target.id,
      revision,
      admit,
      plan,
    );
    return { ...result, deck, baseVersion };
  }
}

function atBase(deck: StoredDeck, { baseVersion }: ImportRequest): StoredDeck {
  if (baseVersion == null || baseVersion === deck.version) return deck;
  throw new Refusal('CONFLICT', 'The deck has changed since the preview. Check it again.', {
    field: 'baseVersion',
  });
}

function refuseIfNoCards({ cards, skipped: [first] }: DeckFile): void {
  if (cards.length > 0) return;
  throw unreadable(`The file has no cards.${first ? ` Row ${first.row}: ${first.reason}` : ''}`);
}
