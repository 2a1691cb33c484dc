import { mayRetry, toFailure } from '@/api/failure.ts';
import type { RecallNightError } from '@/api/sdk.ts';
import type { DeckCatchUpFragment, DeckEditInput } from '@/generated/graphql.ts';
import type { DeviceStore } from './device-store.ts';
import { Draft, type Save } from './draft.ts';
import type { Conflict } from './merge.ts';
import type { Paste, PasteReading } from './paste.ts';
import type { Cell, Row } from './rows.ts';
import { isEmpty, type Unsaved } from './unsaved.ts';

const AUTOSAVE_MS = 600;
const RETRY_MS = 3000;
// This many of the longest edits still fit in the 8 MB of one request.
const EDITS_PER_REQUEST = 2000;

export interface DeckServer {
  readonly cardsSince: (fromVersion: number) => Promise<DeckCatchUpFragment>;
  readonly save: (edits: DeckEditInput[], fromVersion: number) => Promise<DeckCatchUpFragment>;
  readonly read: (pasted: string) => Promise<PasteReading>;
}

export interface ReadPaste {
  readonly paste: Paste;
  readonly reading: PasteReading;
  /** Where its cards end. Null if it made none. */
  readonly last: Cell | null;
}

export interface EditorState {
  readonly isLoaded: boolean;
  readonly rows: readonly Row[];
  readonly saved: readonly Row[];
  readonly spare: Row;
  readonly conflicts: readonly Conflict[];
  readonly origins: Draft['origins'];
  readonly unsaved: Unsaved;
  /** Whether what is unsaved would outlast a reload. */
  readonly isKept: boolean;
  /** Pastes with skipped rows, until the user has seen them. */
  readonly partialPastes: readonly ReadPaste[];
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  readonly isSaving: boolean;
  readonly failure: RecallNightError | null;
}

/** Keeps a draft and the server in step, one request at a time, and the difference on the device. */
export class EditorSession {
  state: EditorState;

  private readonly draft = new Draft();
  private readonly listeners = new Set<() => void>();
  private readonly pasteListeners = new Set<(read: ReadPaste) => void>();
  private partialPastes: readonly ReadPaste[] = [];
  private readonly cards = new Map<string, Row & { readonly position: string }>();
  private version = 0;
  private newestHeard = 1;
  private isDirty = false;
  private isSending = false;
  /** After a failed save, nothing is sent until it is known what the server has. */
  private mustCatchUp = false;
  private failure: RecallNightError | null = null;
  private running: Promise<void> | null = null;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly server: DeckServer,
    private readonly device: DeviceStore,
  ) {
    this.state = this.snapshot(this.draft.unsaved(), true);
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  onPasted(listener: (read: ReadPaste) => void): () => void {
    this.pasteListeners.add(listener);
    return () => this.pasteListeners.delete(listener);
  }

  dismiss(read: ReadPaste): void {
    this.partialPastes = this.partialPastes.filter((other) => other !== read);
    this.publish();
  }

  change<Result>(work: (draft: Draft) => Result): Result {
    const result = work(this.draft);
    this.isDirty = true;
    this.syncIn(AUTOSAVE_MS);
    this.publish();
    return result;
  }

  endTyping(): void {
    this.draft.endTyping();
  }

  /** The deck is known to have reached this version. */
  hear(version: number): void {
    this.newestHeard = Math.max(this.newestHeard, version);
    if (this.newestHeard > this.version) void this.sync();
  }

  /** Saves and catches up now. It never rejects: a failure shows in the state. */
  sync(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    return (this.running ??= this.run());
  }

  /** For an action that needs the server to have what is on the screen. */
  async flush(): Promise<void> {
    await this.running;
    await this.sync();
    if (this.failure) throw this.failure;
  }

  private syncIn(ms: number): void {
    this.timer ??= setTimeout(() => void this.sync(), ms);
  }

  private async run(): Promise<void> {
    try {
      await this.exchange();
      this.failure = null;
      if (this.nextPaste()) this.syncIn(0);
      if (this.isDirty || this.newestHeard > this.version) this.syncIn(AUTOSAVE_MS);
    } catch (error) {
      this.failure = toFailure(error);
      if (mayRetry(this.failure)) this.syncIn(RETRY_MS);
    }
    this.running = null;
    this.isSending = false;
    this.publish();
  }

  private async exchange(): Promise<void> {
    await this.catchUp();
    await this.readPastes();
    if (!this.isDirty) return;
    const save = this.draft.plan();
    this.isDirty = false;
    if (save.edits.length === 0) return this.draft.accepted(save);
    try {
      this.isSending = true;
      await this.send(save);
    } catch (error) {
      const version = this.version;
      this.isDirty = true;
      this.mustCatchUp = true;
      if (toFailure(error).code !== 'CONFLICT') throw error;
      await this.catchUp();
      // With no new version, the conflict is not one that merging can show.
      if (this.version === version) throw error;
    }
  }

  private nextPaste(): Paste | undefined {
    return this.draft.pastes.find((paste) => !paste.problem);
  }

  private async readPastes(): Promise<void> {
    for (let paste; (paste = this.nextPaste());) {
      const { id, text } = paste;
      try {
        const reading = await this.server.read(text);
        // It may have been undone meanwhile.
        if (!this.draft.pastes.includes(paste)) continue;
        const read = {
          paste,
          reading,
          last: this.change((draft) => draft.placePaste(id, reading)),
        };
        if (reading.skipped.length > 0) this.partialPastes = [...this.partialPastes, read];
        this.pasteListeners.forEach((listener) => listener(read));
      } catch (error) {
        const failure = toFailure(error);
        if (mayRetry(failure) || failure.code === 'UNAUTHENTICATED') throw error;
        this.draft.refusePaste(id, failure.message);
      }
    }
  }

  private async send(save: Save): Promise<void> {
    this.draft.sending(save);
    this.publish();
    const { edits } = save;
    for (let start = 0; start < edits.length; start += EDITS_PER_REQUEST) {
      const answer = await this.server.save(
        edits.slice(start, start + EDITS_PER_REQUEST),
        this.version,
      );
      if (start + EDITS_PER_REQUEST < edits.length) continue;
      this.draft.accepted(save);
      this.takeIn(answer);
    }
  }

  private async catchUp(): Promise<void> {
    if (!this.mustCatchUp && this.newestHeard <= this.version) return;
    this.takeIn(await this.server.cardsSince(this.version));
    this.mustCatchUp = false;
  }

  private takeIn({ version, delta }: DeckCatchUpFragment): void {
    const changed = delta.cards.map((card) => ({
      ...card,
      blue: card.blue ?? '',
      purple: card.purple ?? '',
    }));
    for (const card of changed) this.cards.set(card.id, card);
    for (const id of delta.removedIds) this.cards.delete(id);
    const isFirst = this.version === 0;
    this.version = version;
    const sorted = [...this.cards.values()].sort((a, b) => (a.position < b.position ? -1 : 1));
    this.draft.takeIn(sorted.map(({ id, blue, purple }) => ({ id, blue, purple })));
    for (const unsaved of isFirst ? this.device.takeOver() : []) {
      this.draft.restore(unsaved);
      this.isDirty = true;
    }
    this.publish();
  }

  private publish(): void {
    const unsaved = this.draft.unsaved();
    this.state = this.snapshot(unsaved, this.device.keep(unsaved) || isEmpty(unsaved));
    this.listeners.forEach((listener) => listener());
  }

  private snapshot(unsaved: Unsaved, isKept: boolean): EditorState {
    const { rows, saved, spare, conflicts, origins, undoSteps, redoSteps } = this.draft;
    return {
      isLoaded: this.version > 0,
      rows,
      saved,
      spare,
      conflicts,
      origins,
      unsaved,
      isKept,
      partialPastes: this.partialPastes,
      canUndo: undoSteps.length > 0,
      canRedo: redoSteps.length > 0,
      isSaving: this.isDirty || this.isSending || this.nextPaste() !== undefined,
      failure: this.failure,
    };
  }
}
