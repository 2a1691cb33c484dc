import { unguardFormula } from '../formula-guard.ts';
import { checkColumnCount, type Row, type SizeGuard } from '../table.ts';
import type { Attributes } from '../xml.ts';
import { unescapeCellText } from './cell-text.ts';
import { showMoment, showNumber, type NumberStyle } from './numbers.ts';
import { walkXml } from './xml.ts';

export interface WorkbookContext {
  readonly sharedStrings: readonly string[];
  readonly numberStyles: readonly NumberStyle[];
  readonly countsFrom1904: boolean;
  readonly size: SizeGuard;
}

const LAST_ROW = 1_048_576;

/** The text of a rich string, without the reading aid (rPh) that Japanese adds to it. */
function isShownText(name: string | undefined, parent: string | undefined): boolean {
  return name === 't' && parent !== 'rPh';
}

export function readSharedStrings(part: Buffer | undefined): string[] {
  const strings: string[] = [];
  let current = '';
  walkXml(part, {
    text(text, name, parent) {
      if (isShownText(name, parent)) current += text;
    },
    close(name) {
      if (name !== 'si') return;
      strings.push(unescapeCellText(current).trim());
      current = '';
    },
  });
  return strings;
}

export function readWorksheet(part: Buffer, workbook: WorkbookContext): Row[] {
  const rows: Row[] = [];
  let row = { number: 0, cells: [] as string[], errors: [] as number[] };
  let cell = { column: -1, attributes: {} as Attributes, value: '', formula: '' };

  function closeCell(): void {
    // A formula that was never worked out has no value to show.
    const isUncalculated = cell.formula !== '' && cell.value === '' && cell.attributes.t !== 'str';
    const text = isUncalculated ? `=${cell.formula}` : show(cell.value, cell.attributes, workbook);
    if (text === '') return;
    checkColumnCount(cell.column + 1);
    while (row.cells.length < cell.column) row.cells.push('');
    // A guarded CSV may have been saved again as a workbook.
    row.cells[cell.column] = unguardFormula(text);
    if (isUncalculated || cell.attributes.t === 'e') row.errors.push(cell.column);
  }

  walkXml(part, {
    open(name, attributes) {
      if (name === 'row') {
        const given = Number(attributes.r);
        const isSound = Number.isInteger(given) && given > row.number && given <= LAST_ROW;
        row = { number: isSound ? given : row.number + 1, cells: [], errors: [] };
        cell.column = -1;
      } else if (name === 'c') {
        const column = columnOf(attributes.r) ?? cell.column + 1;
        cell = { column, attributes, value: '', formula: '' };
      }
    },
    text(text, name, parent) {
      if (name === 'v' || isShownText(name, parent)) cell.value += text;
      else if (name === 'f') cell.formula += text;
    },
    close(name) {
      if (name === 'c') closeCell();
      if (name !== 'row' || row.cells.length === 0) return;
      workbook.size.countRow(row.cells.length);
      rows.push(row.errors.length > 0 ? row : { number: row.number, cells: row.cells });
    },
  });
  return rows;
}

function columnOf(reference = ''): number | undefined {
  const letters = /^[A-Z]{1,3}/.exec(reference)?.[0];
  if (!letters) return undefined;
  return [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1;
}

function show(value: string, { t: type = 'n', s }: Attributes, workbook: WorkbookContext): string {
  if (value === '') return '';
  switch (type) {
    case 's':
      return workbook.sharedStrings[Number(value)] ?? '';
    case 'b':
      return value === '1' || value === 'true' ? 'TRUE' : 'FALSE';
    case 'd':
      return showMoment(value.slice(0, 40));
    case 'n': {
      const style = workbook.numberStyles[Number(s ?? 0)] ?? 'plain';
      return showNumber(value.trim(), style, workbook.countsFrom1904);
    }
    default:
      return unescapeCellText(value).trim();
  }
}
