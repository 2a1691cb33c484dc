import type { DeckEditInput } from '@/generated/graphql.ts';
import { type Applied, applyChanges, type Change, idOf } from './changes.ts';
import { type Conflict, merge, type Sides } from './merge.ts';
import { editsBetween, savable } from './outgoing.ts';
import { type Paste, pasteChanges, type PasteReading } from './paste.ts';
import { blankRow, byId, type Cell, lackOfRoom, type Row, stored } from './rows.ts';
import { type Unsaved, unsavedRows, withUnsavedRows } from './unsaved.ts';

const UNDO_STEPS = 200;

export interface Save {
  readonly edits: readonly DeckEditInput[];
  /** The cards that the server has once it has taken the edits. */
  readonly rows: readonly Row[];
  readonly placings: ReadonlyMap<string, symbol>;
}

export interface Reversal {
  /** Where the cursor goes. Null if it stays. */
  readonly cell: Cell | null;
  readonly wasBlocked: boolean;
}

/** A deck's cards as one person edits them, beside what the server is known to have. */
export class Draft {
  saved: readonly Row[] = [];
  rows: readonly Row[] = [];
  /** The empty row under the last, which becomes a card when it is typed in. */
  spare = blankRow();
  conflicts: readonly Conflict[] = [];
  pastes: readonly Paste[] = [];
  /** Who added each row that has come since the deck was loaded. */
  readonly origins = new Map<string, 'here' | 'elsewhere'>();
  readonly undoSteps: (readonly Change[])[] = [];
  readonly redoSteps: (readonly Change[])[] = [];

  /** A new symbol for each time that a row is placed, so that a save clears only those it held. */
  private readonly placings = new Map<string, symbol>();
  private unanswered: Save | null = null;
  private isTyping = false;
  private isLoaded = false;
  /** A paste takes its place among the steps of undo at once, and fills it when it is read. */
  private readonly pasteSteps = new Map<string, Change[]>();

  /** Makes changes as one step of undo. */
  do(changes: readonly Change[]): void {
    this.addStep(this.apply(changes).reverse);
  }

  /** Keystrokes in one cell are one step of undo, until `endTyping`. */
  type({ id, color }: Cell, to: string): void {
    const row = this.rows.find((each) => each.id === id);
    const change = { type: 'text', id, color, from: row?.[color] ?? '', to } as const;
    const [last, ...earlier] = this.undoSteps.at(-1) ?? [];
    const isSameCell = last?.type === 'text' && last.id === id && last.color === color;
    if (this.isTyping && isSameCell && last.from === change.from) {
      this.apply([change]);
      this.undoSteps.splice(-1, 1, [{ ...last, from: to }, ...earlier]);
    } else {
      const afterId = this.rows.at(-1)?.id ?? null;
      this.do(row ? [change] : [{ type: 'insert', row: { ...this.spare, id }, afterId }, change]);
    }
    this.isTyping = true;
  }

  endTyping(): void {
    this.isTyping = false;
  }

  /** The spare row stays free for the cursor, so what is pasted there goes above it. */
  paste(cell: Cell, text: string): void {
    const mayFill = cell.id !== this.spare.id;
    const at = mayFill ? cell : { ...cell, id: this.rows.at(-1)?.id ?? null };
    const { id } = blankRow();
    this.pastes = [...this.pastes, { id, text, at, mayFill }];
    const step: Change[] = [];
    this.pasteSteps.set(id, step);
    this.addStep(step);
  }

  /** Makes a paste's cards. Gives the cell where they end, or null if it made none. */
  placePaste(id: string, reading: PasteReading): Cell | null {
    const paste = this.pastes.find((each) => each.id === id);
    if (!paste) return null;
    const { changes, last } = pasteChanges(this.rows, paste, reading);
    const problem = lackOfRoom(this.rows, changes.filter(({ type }) => type === 'insert').length);
    if (problem) {
      this.refusePaste(id, problem);
      return null;
    }
    const { reverse } = this.apply(changes);
    this.pasteSteps.get(id)?.push(...reverse);
    this.dropPaste(id);
    if (!last) return null;
    // What was pasted next in the same place follows these cards.
    this.pastes = this.pastes.map((later) =>
      later.at.id === paste.at.id && later.at.color === paste.at.color
        ? { ...later, at: { ...later.at, id: last.id } }
        : later,
    );
    return last;
  }

  refusePaste(id: string, problem: string): void {
    this.pastes = this.pastes.map((paste) => (paste.id === id ? { ...paste, problem } : paste));
  }

  dropPaste(id: string): void {
    this.pastes = this.pastes.filter((paste) => paste.id !== id);
    const unfilled = this.undoSteps.findIndex(
      (step) => step.length === 0 && step === this.pasteSteps.get(id),
    );
    if (unfilled >= 0) this.undoSteps.splice(unfilled, 1);
    this.pasteSteps.delete(id);
  }

  undo(): Reversal | null {
    const step = this.undoSteps.at(-1);
    const unread = step && this.pastes.find(({ id }) => this.pasteSteps.get(id) === step);
    if (unread) {
      this.dropPaste(unread.id);
      return { cell: null, wasBlocked: false };
    }
    return this.reverse(this.undoSteps, this.redoSteps);
  }

  redo(): Reversal | null {
    return this.reverse(this.redoSteps, this.undoSteps);
  }

  settle(conflict: Conflict, keep: 'mine' | 'theirs'): void {
    this.conflicts = this.conflicts.filter((other) => other !== conflict);
    const row = this.rows.find(({ id }) => id === conflict.id);
    if (!row) return;
    if (conflict.kind === 'bothChanged') {
      const { id, color } = conflict;
      const to = this.saved.find((card) => card.id === id)?.[color] ?? '';
      if (keep === 'theirs') this.do([{ type: 'text', id, color, from: row[color], to }]);
    } else if (keep === (conflict.kind === 'iDeleted' ? 'mine' : 'theirs')) {
      this.do([{ type: 'delete', row }]);
    }
  }

  /** What there is to save, which may be no edits. */
  plan(): Save {
    const rows = savable(this.saved, this.rows, this.conflicts);
    const edits = editsBetween(this.saved, rows, new Set(this.placings.keys()));
    return { edits, rows, placings: new Map(this.placings) };
  }

  sending(save: Save): void {
    this.unanswered = save;
  }

  /** Follow it with `takeIn`, of the cards that came with the answer. */
  accepted(save: Save): void {
    this.saved = save.rows;
    this.unanswered = null;
    for (const [id, placing] of save.placings) {
      if (this.placings.get(id) === placing) this.placings.delete(id);
    }
  }

  takeIn(theirs: readonly Row[]): void {
    if (this.isLoaded) {
      const known = byId(this.saved);
      for (const { id } of theirs) {
        if (!known.has(id) && !this.origins.has(id)) this.origins.set(id, 'elsewhere');
      }
    }
    this.isLoaded = true;
    this.mergeIn({ ...this.sides(), theirs });
  }

  unsaved(): Unsaved {
    return { rows: unsavedRows(this.sides()), conflicts: this.conflicts, pastes: this.pastes };
  }

  /** Takes up what an earlier page left unsaved, as if it had been open all the while. */
  restore({ rows, conflicts, pastes }: Unsaved): void {
    const sides = withUnsavedRows(this.sides(), rows);
    for (const id of sides.placed) this.placings.set(id, Symbol());
    this.conflicts = [...this.conflicts, ...conflicts];
    this.pastes = [...byId([...this.pastes, ...pastes]).values()];
    this.mergeIn({ ...sides, theirs: this.saved });
  }

  /** Goes back to what the server has. */
  discard(): void {
    this.rows = this.saved;
    this.conflicts = this.pastes = [];
    this.unanswered = null;
    this.placings.clear();
    this.undoSteps.length = this.redoSteps.length = 0;
  }

  private addStep(step: readonly Change[]): void {
    this.undoSteps.push(step);
    this.undoSteps.splice(0, this.undoSteps.length - UNDO_STEPS);
    this.redoSteps.length = 0;
    this.isTyping = false;
  }

  private sides(): Omit<Sides, 'theirs'> {
    return {
      base: this.saved,
      maybeSent: this.unanswered?.rows ?? this.saved,
      mine: this.rows,
      placed: new Set(this.placings.keys()),
    };
  }

  private mergeIn(sides: Sides): void {
    const { rows, conflicts } = merge(sides);
    const isNotRenewed = (old: Conflict): boolean =>
      !conflicts.some((fresh) => keyOf(fresh) === keyOf(old));
    this.saved = sides.theirs;
    this.rows = rows;
    this.unanswered = null;
    this.conflicts = [...this.conflicts.filter(isNotRenewed), ...conflicts];
    this.dropSettledConflicts();
  }

  private reverse(from: (readonly Change[])[], to: (readonly Change[])[]): Reversal | null {
    const step = from.pop();
    if (!step?.length) return null;
    const { reverse, wasBlocked } = this.apply(step);
    if (reverse.length > 0) to.push(reverse);
    this.isTyping = false;
    return { cell: this.cellAfter(reverse), wasBlocked };
  }

  /** The last row that changed or, if it has gone, the spare one, where no key can harm a card. */
  private cellAfter(reverse: readonly Change[]): Cell | null {
    const [last] = reverse;
    if (!last) return null;
    const row = this.rows.find(({ id }) => id === idOf(last)) ?? this.spare;
    return { id: row.id, color: reverse.find((change) => change.type === 'text')?.color ?? 'blue' };
  }

  private apply(changes: readonly Change[]): Applied {
    const applied = applyChanges(this.rows, changes);
    this.rows = applied.rows;
    for (const change of applied.reverse) {
      if (change.type === 'move' || change.type === 'delete')
        this.placings.set(idOf(change), Symbol());
      if (change.type === 'delete') this.origins.set(idOf(change), 'here');
      if (idOf(change) === this.spare.id) this.spare = blankRow();
    }
    this.dropSettledConflicts();
    return applied;
  }

  private dropSettledConflicts(): void {
    if (this.conflicts.length === 0) return;
    const [mine, theirs] = [byId(this.rows), byId(this.saved)];
    this.conflicts = this.conflicts.filter((conflict) => {
      const [my, their] = [mine.get(conflict.id), theirs.get(conflict.id)];
      if (!my) return false;
      return (
        conflict.kind !== 'bothChanged' ||
        stored(my[conflict.color]) !== (their?.[conflict.color] ?? '')
      );
    });
  }
}

export function keyOf(conflict: Conflict): string {
  return `${conflict.id} ${conflict.kind === 'bothChanged' ? conflict.color : 'card'}`;
}
