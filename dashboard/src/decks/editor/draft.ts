import type { DeckEditInput } from '@/generated/graphql.ts';
import { type Applied, applyChanges, type Change, idOf } from './changes.ts';
import { type Conflict, merge } from './merge.ts';
import { editsBetween, savable } from './outgoing.ts';
import { blankRow, byId, type Cell, type Row, stored } from './rows.ts';

const UNDO_STEPS = 200;

export interface Save {
  readonly edits: readonly DeckEditInput[];
  /** The cards that the server has once it has taken the edits. */
  readonly rows: readonly Row[];
  readonly placings: ReadonlyMap<string, symbol>;
}

export interface Reversal {
  /** Where to look. */
  readonly cell: Cell;
  readonly wasBlocked: boolean;
}

/** A deck's cards as one person edits them, beside what the server is known to have. */
export class Draft {
  saved: readonly Row[] = [];
  rows: readonly Row[] = [];
  /** The empty row under the last, which becomes a card when it is typed in. */
  spare = blankRow();
  conflicts: readonly Conflict[] = [];
  readonly undoSteps: (readonly Change[])[] = [];
  readonly redoSteps: (readonly Change[])[] = [];

  /** A new symbol for each time that a row is placed, so that a save clears only those it held. */
  private readonly placings = new Map<string, symbol>();
  private unanswered: Save | null = null;
  private isTyping = false;

  /** Makes changes as one step of undo. */
  do(changes: readonly Change[]): void {
    this.undoSteps.push(this.apply(changes).reverse);
    this.undoSteps.splice(0, this.undoSteps.length - UNDO_STEPS);
    this.redoSteps.length = 0;
    this.isTyping = false;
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

  undo(): Reversal | null {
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
    const { rows, conflicts } = merge({
      base: this.saved,
      maybeSent: this.unanswered?.rows ?? this.saved,
      mine: this.rows,
      theirs,
      placed: new Set(this.placings.keys()),
    });
    const isNotRenewed = (old: Conflict): boolean =>
      !conflicts.some((fresh) => keyOf(fresh) === keyOf(old));
    this.saved = theirs;
    this.rows = rows;
    this.unanswered = null;
    this.conflicts = [...this.conflicts.filter(isNotRenewed), ...conflicts];
    this.dropSettledConflicts();
  }

  private reverse(from: (readonly Change[])[], to: (readonly Change[])[]): Reversal | null {
    const step = from.pop();
    const [first] = step ?? [];
    if (!step || !first) return null;
    const { reverse, wasBlocked } = this.apply(step);
    if (reverse.length > 0) to.push(reverse);
    this.isTyping = false;
    return {
      cell: { id: idOf(first), color: first.type === 'text' ? first.color : 'blue' },
      wasBlocked,
    };
  }

  private apply(changes: readonly Change[]): Applied {
    const applied = applyChanges(this.rows, changes);
    this.rows = applied.rows;
    for (const change of applied.reverse) {
      if (change.type === 'move' || change.type === 'delete')
        this.placings.set(idOf(change), Symbol());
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
