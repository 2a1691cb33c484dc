import { plural, toast } from '@/kit/index.ts';
import type { Reversal } from './draft.ts';
import { pasteChanges } from './paste.ts';
import { blankRow, type Cell, MAX_CARDS, type Row } from './rows.ts';
import type { EditorSession } from './session.ts';

/** What the keys, the row menus and the toolbar do. */
export class Commands {
  private shownRows: readonly Row[] = [];

  constructor(
    private readonly session: EditorSession,
    private readonly focus: (cell: Cell) => void,
  ) {}

  /** The rows that the search leaves, with the spare one. Steps and moves go by these. */
  setShownRows(rows: readonly Row[]): void {
    this.shownRows = rows;
  }

  type(cell: Cell, text: string): void {
    this.session.change((draft) => draft.type(cell, text));
  }

  endTyping(): void {
    this.session.endTyping();
  }

  step(from: Cell, offset: -1 | 1): void {
    const row = this.neighbour(from, offset);
    if (row) this.focus({ ...from, id: row.id });
  }

  /** Goes to the spare row, which a full deck does not have. */
  addCard(): void {
    if (this.hasRoomFor(1)) this.focus({ id: this.session.state.spare.id, color: 'blue' });
  }

  insertBelow({ id }: Cell): void {
    if (!this.rowOf(id) || !this.hasRoomFor(1)) return;
    const row = blankRow();
    this.session.change((draft) => draft.do([{ type: 'insert', row, afterId: id }]));
    this.focus({ id: row.id, color: 'blue' });
  }

  delete(cell: Cell): void {
    const row = this.rowOf(cell.id);
    if (!row) return;
    const next = this.neighbour(cell, 1) ?? this.neighbour(cell, -1);
    this.session.change((draft) => draft.do([{ type: 'delete', row }]));
    if (next) this.focus({ ...cell, id: next.id });
  }

  /** Moves a card to where another now is. */
  moveTo(cell: Cell, targetId: string | undefined): void {
    const { rows } = this.session.state;
    const [from, to] = [cell.id, targetId].map((id) => rows.findIndex((row) => row.id === id));
    if (from === undefined || to === undefined || from < 0 || to < 0 || from === to) return;
    const afterId = rows[to > from ? to : to - 1]?.id ?? null;
    this.session.change((draft) => draft.do([{ type: 'move', id: cell.id, afterId }]));
    this.focus(cell);
  }

  moveBy(cell: Cell, offset: -1 | 1): void {
    this.moveTo(cell, this.neighbour(cell, offset)?.id);
  }

  moveToEnd(cell: Cell, end: 'top' | 'bottom'): void {
    this.moveTo(cell, this.session.state.rows.at(end === 'top' ? 0 : -1)?.id);
  }

  paste(cell: Cell, lines: readonly string[][]): void {
    const changes = pasteChanges(this.session.state.rows, cell, lines);
    if (!this.hasRoomFor(changes.filter((change) => change.type === 'insert').length)) return;
    this.session.change((draft) => draft.do(changes));
    const pasted = `Pasted ${plural(lines.length, 'row')}.`;
    if (lines.some((cells) => cells.slice(2).some(Boolean))) {
      toast.warning(
        `${pasted} Only the first two columns were taken. Import lets you choose others.`,
      );
    } else {
      toast.success(pasted);
    }
  }

  undo(): void {
    this.show(this.session.change((draft) => draft.undo()));
  }

  redo(): void {
    this.show(this.session.change((draft) => draft.redo()));
  }

  private show(reversal: Reversal | null): void {
    if (!reversal) return;
    if (reversal.wasBlocked)
      toast.warning('Someone else has changed that since, so it stays as they left it.');
    const { id, color } = reversal.cell;
    this.focus({ id: this.rowOf(id) ? id : this.session.state.spare.id, color });
  }

  private hasRoomFor(count: number): boolean {
    const room = MAX_CARDS - this.session.state.rows.length;
    if (count > room) {
      toast.error(
        `A deck holds ${plural(MAX_CARDS, 'card')}, and this one has room for ${room} more.`,
      );
    }
    return count <= room;
  }

  private rowOf(id: string): Row | undefined {
    return this.session.state.rows.find((row) => row.id === id);
  }

  private neighbour({ id }: Cell, offset: -1 | 1): Row | undefined {
    const rows = this.shownRows;
    return rows[rows.findIndex((row) => row.id === id) + offset];
  }
}
