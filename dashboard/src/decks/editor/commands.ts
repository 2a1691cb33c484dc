import { plural, toast } from '@/kit/index.ts';
import type { Cursor } from './cursor.ts';
import type { Reversal } from './draft.ts';
import { blankRow, byId, type Cell, isBlank, lackOfRoom, type Row } from './rows.ts';
import type { EditorSession, ReadPaste } from './session.ts';

/** What the keys, the row menus and the toolbar do. */
export class Commands {
  /** A row that was put between others, for as long as the cursor stays in it. */
  private insertedId: string | null = null;
  /** Whether the cursor is where it was at the last paste, with nothing typed since. */
  private isAtPaste = false;

  constructor(
    private readonly session: EditorSession,
    private readonly cursor: Cursor,
  ) {}

  enter(cell: Cell): void {
    if (cell.id !== this.insertedId) this.insertedId = null;
    this.cursor.enter(cell);
  }

  leave(): void {
    this.isAtPaste = false;
    this.session.endTyping();
  }

  type(cell: Cell, text: string): void {
    this.isAtPaste = false;
    this.session.change((draft) => draft.type(cell, text));
  }

  /** The arrow keys go to the very next row, whoever's it is. */
  step(from: Cell, offset: -1 | 1): void {
    const row = this.cursor.neighbour(from, offset);
    if (row) this.cursor.moveTo({ ...from, id: row.id });
  }

  /** Enter. From a card that was just added, it goes to a new one. */
  advance(from: Cell): void {
    const row = this.rowOf(from.id);
    if (!row) return;
    if (row.id === this.insertedId && !isBlank(row)) this.insertBelow(from);
    else if (!this.goOn(from)) this.addCard();
  }

  /** Returns false if there is no row to go on in. */
  goOn(from: Cell): boolean {
    const next = this.cursor.next(from);
    if (next) this.cursor.moveTo({ ...from, id: next.id });
    return next !== undefined;
  }

  /** Goes to the spare row, which a full deck does not have. */
  addCard(): void {
    if (this.hasRoom()) this.cursor.moveTo({ id: this.session.state.spare.id, color: 'blue' });
  }

  insertBelow({ id }: Cell): void {
    if (!this.rowOf(id) || !this.hasRoom()) return;
    const row = blankRow();
    this.session.change((draft) => draft.do([{ type: 'insert', row, afterId: id }]));
    this.insertedId = row.id;
    this.cursor.moveTo({ id: row.id, color: 'blue' });
  }

  delete(cell: Cell): void {
    const row = this.rowOf(cell.id);
    if (!row) return;
    const next = this.cursor.next(cell) ?? this.cursor.neighbour(cell, -1);
    this.session.change((draft) => draft.do([{ type: 'delete', row }]));
    if (next) this.cursor.moveTo({ ...cell, id: next.id });
  }

  /** Moves a card to where another now is. */
  moveTo(cell: Cell, targetId: string | undefined): void {
    const { rows } = this.session.state;
    const [from, to] = [cell.id, targetId].map((id) => rows.findIndex((row) => row.id === id));
    if (from === undefined || to === undefined || from < 0 || to < 0 || from === to) return;
    const afterId = rows[to > from ? to : to - 1]?.id ?? null;
    this.session.change((draft) => draft.do([{ type: 'move', id: cell.id, afterId }]));
    this.cursor.moveTo(cell);
  }

  moveBy(cell: Cell, offset: -1 | 1): void {
    this.moveTo(cell, this.cursor.neighbour(cell, offset)?.id);
  }

  moveToEnd(cell: Cell, end: 'top' | 'bottom'): void {
    this.moveTo(cell, this.session.state.rows.at(end === 'top' ? 0 : -1)?.id);
  }

  paste(cell: Cell, text: string): void {
    this.session.change((draft) => draft.paste(cell, text));
    this.isAtPaste = true;
    void this.session.sync();
  }

  /** The cursor goes on below a paste, unless the user has gone on by themselves while it was read. */
  showPasted({ paste, reading, last }: ReadPaste): void {
    if (!last) return;
    const told = [`Pasted ${plural(reading.cards.length, 'row')}.`, ...reading.notes];
    toast.success(told.join(' '), { id: 'pasted', duration: 4000 * told.length });
    const { rows, spare, origins, unsaved } = this.session.state;
    if (!this.isAtPaste || unsaved.pastes.some(({ problem }) => !problem)) return;
    const below = rows.slice(rows.findIndex(({ id }) => id === last.id) + 1);
    const isAtEnd = !paste.mayFill || below.every(({ id }) => origins.get(id) === 'elsewhere');
    if (isAtEnd && !lackOfRoom(rows, 1)) return this.cursor.moveTo({ ...last, id: spare.id });
    // A paste that only filled empty prompts has added no card to go on from.
    if (below[0]?.[last.color] !== '') this.insertedId = last.id;
    this.cursor.moveTo(last);
  }

  undo(): void {
    this.show(this.session.change((draft) => draft.undo()));
  }

  redo(): void {
    const before = byId(this.session.state.rows);
    const reversal = this.session.change((draft) => draft.redo());
    // A card that is added again counts as just added, so Enter goes from it to a new one.
    if (reversal?.cell && !before.has(reversal.cell.id)) this.insertedId = reversal.cell.id;
    this.show(reversal);
  }

  private show(reversal: Reversal | null): void {
    if (!reversal) return;
    if (reversal.wasBlocked)
      toast.warning('Someone else has changed that since, so it stays as they left it.');
    if (reversal.cell) this.cursor.moveTo(reversal.cell);
  }

  private hasRoom(): boolean {
    const problem = lackOfRoom(this.session.state.rows, 1);
    if (problem) toast.error(problem, { id: 'full' });
    return !problem;
  }

  private rowOf(id: string): Row | undefined {
    return this.session.state.rows.find((row) => row.id === id);
  }
}
