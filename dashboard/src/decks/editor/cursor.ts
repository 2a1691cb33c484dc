import { byId, type Cell, type Row } from './rows.ts';
import type { EditorSession } from './session.ts';

/**
 * Where the keys go. Two rules keep them from harming a card. A move never selects text, so no key
 * replaces what it was not aimed at. And moving on never lands in a card that the user did not
 * expect there: one that came since they entered this row, or that someone else is writing.
 */
export class Cursor {
  private rowId: string | null = null;
  /** The rows that the search leaves, with the spare one. */
  private shown: readonly Row[] = [];
  private rowsOnEntry: readonly Row[] = [];
  private occupiedIds: readonly string[] = [];

  constructor(
    private readonly session: EditorSession,
    readonly moveTo: (cell: Cell) => void,
    private readonly onEnter: (cell: Cell) => void,
  ) {}

  look(shown: readonly Row[], others: readonly Cell[]): void {
    this.shown = shown;
    this.occupiedIds = others.map(({ id }) => id);
  }

  /** The focus has come to this cell, by whatever means. */
  enter(cell: Cell): void {
    if (cell.id !== this.rowId) this.rowsOnEntry = this.session.state.rows;
    this.rowId = cell.id;
    this.onEnter(cell);
  }

  neighbour({ id }: Cell, offset: -1 | 1): Row | undefined {
    return this.shown[this.shown.findIndex((row) => row.id === id) + offset];
  }

  /** The row to go on in, which may be the spare one. A full deck may have none. */
  next({ id }: Cell): Row | undefined {
    const { spare, origins } = this.session.state;
    const expected = byId(this.rowsOnEntry);
    const isAdding = origins.get(id) === 'here';
    const isFree = (row: Row): boolean =>
      expected.has(row.id) &&
      !this.occupiedIds.includes(row.id) &&
      !(isAdding && origins.get(row.id) === 'elsewhere');
    return this.shown
      .slice(this.shown.findIndex((row) => row.id === id) + 1)
      .find((row) => row.id === spare.id || isFree(row));
  }
}
