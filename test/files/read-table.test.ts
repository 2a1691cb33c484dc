import { describe, expect, test } from '@jest/globals';
import { zipSync } from 'fflate';
import iconv from 'iconv-lite';
import { decodeUpload, encodeFile } from '../../server/src/files/file.ts';
import { readTable } from '../../server/src/files/read-table.ts';
import { writeCsv } from '../../server/src/files/write-table.ts';
import { textRows, workbook } from './workbook-builder.ts';

const read = (content: string | Uint8Array, options = {}, name = 'table.txt') =>
  readTable({ name, bytes: Buffer.from(content) }, options);
const cells = (...args: Parameters<typeof read>) => read(...args).rows.map((row) => row.cells);
const refusal = (code: string, message: RegExp) =>
  expect.objectContaining({ code, message: expect.stringMatching(message) });

describe('encodings', () => {
  test.each([
    ['utf16le', 'Où est le café ?'],
    ['utf16be', 'Où est le café ?'],
    ['windows-1252', 'What’s a crème brûlée – and “why”?'],
    ['windows-1252', 'Größe, süß und Füße'],
    ['windows-1252', 'Who says “café…”'],
    ['macintosh', 'A pet crème brûlée?'],
    ['windows-1251', 'Какой овощ был бы худшей шляпой?'],
    ['shift_jis', '好きな色は何ですか？どうしてですか？'],
    ['gbk', '你最喜欢的颜色是什么？为什么？'],
    ['euc-kr', '가장 좋아하는 색은 무엇입니까?'],
  ])('text in %s is read without a mark: %s', (encoding, text) => {
    expect(cells(iconv.encode(`${text}\n`, encoding), { separator: '' })).toEqual([[text]]);
  });

  test.each(['utf8', 'utf16le', 'utf16be', 'utf32le'])('the mark of %s is not text', (encoding) => {
    expect(cells(iconv.encode('好;🦒', encoding, { addBOM: true }))).toEqual([['好', '🦒']]);
  });

  test('a guessed encoding is called a guess, and can be corrected', () => {
    const bytes = iconv.encode('żółw', 'windows-1250');
    expect(read(bytes).notes[0]).toMatch(/looks like/);
    expect(cells(bytes, { encoding: 'windows-1250' })).toEqual([['żółw']]);
  });

  test.each(['klingon', 'base64', '__proto__', ''])(
    '"%s" is refused as an encoding',
    (encoding) => {
      expect(() => read('a', { encoding })).toThrow(refusal('BAD_USER_INPUT', /encoding/));
    },
  );
});

describe('separators', () => {
  test.each([',', ';', '\t', '|'])('%j is found', (separator) => {
    expect(read(`a${separator}b, c\nd${separator}"e"\n`).separator).toBe(separator);
  });

  test.each([' :: ', '→', ' ', '"', '--'])('%j can be chosen', (separator) => {
    expect(cells(`a${separator}b\n${separator}d`, { separator }).at(0)).toEqual(['a', 'b']);
  });

  test('a sep= line is obeyed and has no row number', () => {
    expect(read('sep=~\r\na,b~c').rows).toEqual([{ number: 1, cells: ['a,b', 'c'] }]);
  });

  test('empty rows count, and a cell of two lines counts once, whatever ends the lines', () => {
    expect(read('a,"b\nc"\r\n\r,\nd,e').rows.map((row) => row.number)).toEqual([1, 4]);
  });

  test('a stray quotation mark in a list joins no lines', () => {
    expect(cells('"Open\nSecond\nSay "hi" now')).toEqual([['"Open'], ['Second'], ['Say "hi" now']]);
  });

  test('a quotation mark that a CSV never closes is refused by row', () => {
    expect(() => read('a,b\nc,"d\ne,f\n')).toThrow(refusal('BAD_USER_INPUT', /row 2/));
  });

  test('rows of bare separators at the end do not count against the limit', () => {
    expect(cells(`a,b\n${',\n'.repeat(200_000)}`)).toEqual([['a', 'b']]);
  });
});

describe('workbooks', () => {
  const styles =
    '<numFmts><numFmt numFmtId="164" formatCode="dd/mm/yyyy hh:mm"/><numFmt numFmtId="165" formatCode="0 &quot;days&quot;"/></numFmts>' +
    `<cellXfs>${[0, 14, 164, 20, 9, 165].map((id) => `<xf numFmtId="${id}"/>`).join('')}</cellXfs>`;
  const numbers = (...values: number[]) =>
    `<row>${values.map((value, style) => `<c s="${style}"><v>${value}</v></c>`).join('')}</row>`;

  test('numbers, dates, times and percentages read as they are shown', () => {
    const file = workbook(
      { A: numbers(0.1 + 0.2, 46477, 46477.8125, 6.5 / 24, 0.07, 3) },
      { styles },
    );
    expect(cells(file)).toEqual([['0.3', '2027-03-31', '2027-03-31 19:30', '6:30', '7%', '3']]);
  });

  test('dates counted from 1904 are the same days', () => {
    const file = workbook({ A: numbers(1, 46477 - 1462) }, { styles, properties: 'date1904="1"' });
    expect(cells(file)).toEqual([['1', '2027-03-31']]);
  });

  test('a formula gives its result, and an error is marked', () => {
    const row =
      '<row r="7"><c r="B7" t="str"><f>A1</f><v>hi</v></c><c t="e"><v>#REF!</v></c><c><f>1+1</f></c></row>';
    expect(read(workbook({ A: row })).rows).toEqual([
      { number: 7, cells: ['', 'hi', '#REF!', '=1+1'], errors: [2, 3] },
    ]);
  });

  test('a formula guard is taken off a CSV that was saved again as a workbook', () => {
    expect(cells(workbook({ A: textRows([["'=1+1", "'Tis"]]) }))).toEqual([['=1+1', "'Tis"]]);
  });

  test('the reading aid of Japanese text is left out', () => {
    const strings = '<si><t>色</t><rPh><t>イロ</t></rPh></si>';
    expect(cells(workbook({ A: '<row><c t="s"><v>0</v></c></row>' }, { strings }))).toEqual([
      ['色'],
    ]);
  });

  test('the visible sheet with a known header is read, and the others are named', () => {
    const data = textRows([['name'], ['Ann']]);
    const file = workbook({ hidden: data, Notes: textRows([['a'], ['b'], ['c']]), Data: data });
    const table = read(file, { isHeader: (row) => row.includes('name') });
    expect(table.sheet).toBe('Data');
    expect(table.notes).toContain('Sheets left out: "hidden", "Notes".');
    expect(read(file, { sheet: 'Notes' }).rows).toHaveLength(3);
    expect(() => read(file, { sheet: 'None' })).toThrow(refusal('BAD_USER_INPUT', /"Data"/));
  });

  test('a cut-off workbook, and an archive that is no workbook, are each named', () => {
    expect(() => read(workbook({ A: '' }).slice(0, 300))).toThrow(/damaged/);
    expect(() => read(zipSync({ 'content.xml': Buffer.from('<a/>') }))).toThrow(
      /OpenDocument.*CSV/,
    );
  });
});

describe('limits', () => {
  const emptySheets = (count: number) =>
    workbook(Object.fromEntries(Array.from({ length: count }, (_, index) => [`S${index}`, ''])));

  test.each([
    ['5 MB', () => 'a'.repeat(5 * 1024 * 1024 + 1)],
    ['sheets', () => emptySheets(201)],
    ['parts', () => emptySheets(2001)],
    ['columns', () => `sep=${','.repeat(1_000_000)}"x"y`],
    ['rows', () => 'a\n'.repeat(50_001)],
    ['columns', () => 'a,'.repeat(201)],
    ['columns', () => workbook({ A: '<row><c r="XFD1"><v>1</v></c></row>' })],
  ])('a file past the limit on %s is refused', (limit, make) => {
    expect(() => read(make())).toThrow(refusal('LIMIT_EXCEEDED', new RegExp(limit)));
  });

  test('a workbook past 50 MB unzipped is refused, even if it claims to be small', () => {
    const archive = Buffer.from(
      zipSync({ 'a.xml': new Uint8Array(51 * 1024 * 1024) }, { level: 1 }),
    );
    expect(() => read(archive)).toThrow(refusal('LIMIT_EXCEEDED', /50 MB/));
    archive.writeUInt32LE(10, 22);
    archive.writeUInt32LE(10, archive.lastIndexOf('PK\x01\x02') + 24);
    expect(() => read(archive)).toThrow(refusal('LIMIT_EXCEEDED', /50 MB/));
  });
});

describe('files in and out', () => {
  test('content that is not base64 is refused', () => {
    expect(() => decodeUpload({ name: 'a', base64: 'blue,purple' })).toThrow(/base64/);
  });

  test('a file name holds nothing that a path or a header would act on', () => {
    const file = encodeFile('../a\r\nb: "c"', { extension: 'csv', mediaType: 'text/csv' }, '');
    expect(file.name).toBe('a b c.csv');
  });

  test('text that would run as a formula is guarded in a CSV, and a number is not', () => {
    const { base64 } = writeCsv('t', [['=1', "'=1", "'Tis", -3, '@a', 'a;=b']]);
    expect(Buffer.from(base64, 'base64').toString()).toBe(`\uFEFF'=1,''=1,'Tis,-3,'@a,"a;=b"\r\n`);
  });
});
