import { readFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import { cleanCard, repeatKey } from '../../server/src/decks/cards.ts';
import { DECK_FORMATS, exportDeck } from '../../server/src/decks/export.ts';
import { readDeckFile } from '../../server/src/decks/reading/read-deck-file.ts';
import { decodeUpload } from '../../server/src/files/file.ts';
import { Refusal } from '../../server/src/support/refusal.ts';
import { textRows, workbook } from '../files/workbook-builder.ts';

const fixture = (name: string) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));
const read = (name: string, content: string | Uint8Array, choices = {}) =>
  readDeckFile({ name, bytes: Buffer.from(content) }, choices);
const pairs = (cards) => cards.map((card) => [card.blue, card.purple]);
const expected = Object.entries<Record<string, never>>(
  JSON.parse(fixture('expected.json').toString()),
);

describe('decks as people save them', () => {
  test.each(expected.filter(([, file]) => file.cards))('%s is read', (name, file) => {
    const { cards, skipped } = read(name, fixture(name));
    expect(pairs(cards)).toEqual(file.cards);
    expect(skipped.map(({ row }) => row)).toEqual(file.skippedRows);
  });

  test.each(expected.filter(([, file]) => !file.cards))('%s is refused', (name, file) => {
    expect(() => read(name, fixture(name))).toThrow(
      expect.objectContaining({
        code: 'BAD_USER_INPUT',
        message: expect.stringMatching(new RegExp(file.refusedMentioning, 'i')),
      }),
    );
  });

  test('the notes name the encoding, the separator, the header and the columns left out', () => {
    expect(read('quiz.csv', fixture('quiz.csv')).notes).toEqual([
      'The encoding is UTF-8.',
      'Columns are separated by commas.',
      'Row 1 is the header.',
      'The blue prompts are in column B (Question Text).',
      'Columns left out: A (Question #), C (Answer 1), D (Answer 2), E (Time limit).',
    ]);
  });

  // Each card is written blue/purple.
  // prettier-ignore
  test.each([
    ['a list in which every line has a comma', 'a.txt', 'Tea, or coffee?\nLeft, or right?', ['Tea, or coffee?/', 'Left, or right?/']],
    ['such a list saved as CSV', 'a.csv', 'Tea, or coffee?\nCount to 1,000.', ['Tea, or coffee?/', 'Count to 1,000./']],
    ['a list that names colours', 'a.txt', 'Red, green, blue\nWhy?\nHow?', ['Red, green, blue/', 'Why?/', 'How?/']],
    ['a list under a heading', 'a.txt', 'Questions\nTea, or coffee?', ['Tea, or coffee?/']],
    ['a list under a title', 'a.txt', 'Friday deck\n\nWhy?\nHow?', ['Why?/', 'How?/']],
    ['a list with a blank line after each entry', 'a.txt', 'Bark\n\nWhy?\n\nHow?', ['Bark/', 'Why?/', 'How?/']],
    ['a first card before a gap, which names no deck', 'a.txt', 'Shuffle the deck\n\nWhy?\nHow?', ['Shuffle the deck/', 'Why?/', 'How?/']],
    ['a first card with one side', 'a.tsv', 'Bark like a dog\t\nWhy?\tHum.\nHow?\tSit.', ['Bark like a dog/', 'Why?/Hum.', 'How?/Sit.']],
    ['a first card with no full stops', 'a.csv', 'Bark twice,Sit down\nWhy?,Hum.\nHow?,Sit.', ['Bark twice/Sit down', 'Why?/Hum.', 'How?/Sit.']],
    ['unknown headings over a column of numbers', 'a.csv', 'Sent by,First go,Second go,Out of five\nAna,Why?,Hum.,4\nBen,How?,Sit.,5', ['Why?/Hum.', 'How?/Sit.']],
    ['unknown headings beside a known one', 'a.csv', 'Author,Easy one,Hard one\nAna,Why?,Hum.\nBen,How?,Sit.', ['Why?/Hum.', 'How?/Sit.']],
    ['names beside prompts, with no header', 'a.tsv', 'Ana\tWhy?\tHum.\nBen\tHow?\tSit.', ['Why?/Hum.', 'How?/Sit.']],
    ['an Anki export of tabs, saved again with semicolons', 'a.csv', '#separator:tab;;\n#html:true;;\n#tags column:3;;\n<b>Why?</b>;Hum.;silly', ['Why?/Hum.']],
    ['an Anki export saved again with every cell quoted', 'a.csv', '"#separator:Comma",\n"#html:false",\n"Why?","Hum."', ['Why?/Hum.']],
    ['an Anki export saved again with empty cells quoted too', 'a.csv', '"#separator:Comma",""\n"#deck:Pub",""\n"Why?","Hum."', ['Why?/Hum.']],
    ['an Anki export saved again with a space after each comma', 'a.csv', '#separator:Comma, \n#html:false, \nWhy?, Hum.', ['Why?/Hum.']],
    ['an Anki export saved again with a note beside its settings', 'a.csv', '#separator:Comma,,note\n#html:false,,\nWhy?,Hum.,', ['Why?/Hum.']],
    ['a question that starts as an Anki setting does', 'a.txt', '#deck: which is best?\nWhy?', ['#deck: which is best?/', 'Why?/']],
    ['an Anki export whose separator is given as itself', 'a.txt', '#separator:;\nWhy?;Hum.', ['Why?/Hum.']],
    ['a numbered list', 'a.txt', '1. Why?\n2) How?', ['Why?/', 'How?/']],
    ['a list that starts with a bracket', 'a.txt', '[Action] Jump.\nWhy?', ['[Action] Jump./', 'Why?/']],
    ['a line that starts with a quotation', 'a.txt', '"Moo" is a word?\nWhy?', ['"Moo" is a word?/', 'Why?/']],
    ['one column with a stray tab', 'a.csv', 'Why?\nHow\tso?\nWho?', ['Why?/', 'How so?/', 'Who?/']],
    ['a title right above two columns', 'a.tsv', 'Friday deck\t\nWhy?\tHum.\nHow?\tSit.', ['Why?/Hum.', 'How?/Sit.']],
    ['prompts among columns of other data', 'a.csv', 'id,category,wording\nq1,Food,Why not', ['Why not/']],
    ['a line that is all a quotation', 'a.txt', '"To be or not to be"\nWhy?', ['"To be or not to be"/', 'Why?/']],
    ['one column copied from a spreadsheet', 'pasted', '"One\ntwo"\n"Say ""hi""."', ['One\ntwo/', 'Say "hi"./']],
    ['a purple column alone', 'a.csv', 'Purple\nHum.', ['/Hum.']],
    ['two columns of CSV with no header', 'a.csv', 'Why?,Hum.\n"Tea, or not?",\n,Sit.', ['Why?/Hum.', 'Tea, or not?/', '/Sit.']],
    ['a space after each separator', 'a.csv', 'blue, purple\nWhy?, "Hum, then sit."', ['Why?/Hum, then sit.']],
    ['semicolons around prose commas', 'a.csv', 'Tea, or not?;Hum, sit.\nA, b?;C, d.', ['Tea, or not?/Hum, sit.', 'A, b?/C, d.']],
    ['numbered rows with no header', 'a.tsv', '1\tWhy?\tHum.\n2\tHow?\t7\n3\t\t', ['Why?/Hum.', 'How?/7']],
    ['a card whose prompt is a colour', 'a.tsv', 'Why?\tHum.\nThe sky is?\tBlue', ['Why?/Hum.', 'The sky is?/Blue']],
    ['a title that is a heading too', 'a.csv', 'Questions\nBy,Ann\npurple_prompt,bluePrompt\nHum.,Why?', ['Why?/Hum.']],
    ['headings in brackets', 'a.csv', 'Question (purple),Question (blue)\nHum.,Why?', ['Why?/Hum.']],
    ['headings in German', 'a.csv', 'Nr.;Lila;Blau\n1;Summ.;Warum?', ['Warum?/Summ.']],
    ['headings that are not known', 'a.csv', 'Truth,Dare\nWhy?,Hum.\nHow?,Sit.', ['Why?/Hum.', 'How?/Sit.']],
    ['flash cards', 'a.csv', 'Card,Front,Back\n1,Why?,Hum.', ['Why?/Hum.']],
    ['a quiz with a column for the type', 'a.csv', 'Question Type,Question,Answer,Shuffle?\nopen,Why?,So,no', ['Why?/']],
    ['a Markdown table', 'a.md', '| Blue | Purple |\n|---|:-:|\n| Why? | Hum. |', ['Why?/Hum.']],
    ['a table in a code fence', 'a.txt', '```csv\nblue,purple\nWhy?,Hum.\n```\n', ['Why?/Hum.']],
    ['an Anki export without HTML', 'a.txt', '#separator:Semicolon\n#html:false\n#guid column:1\nx1;Is <b> bold?;Hum.', ['Is <b> bold?/Hum.']],
    ['an Anki export with breaks and sounds', 'a.txt', '#separator:tab\n#html:true\nOne<br>two&nbsp;[sound:a.mp3]\t<div>{{c1::Hum::hint}}.</div>', ['One\ntwo/Hum.']],
    ['JSON with a list for each colour', 'a.json', '{"blue":["Why?","How?"],"purple":["Hum."]}', ['Why?/Hum.', 'How?/']],
    ['JSON of pairs inside an object', 'a.json', '{"tags":["x"],"deck":{"cards":[["Why?",7]]}}', ['Why?/7']],
    ['JSON with one value on each line', 'pasted', '{"prompt":"Why?"}\n{"question":{"text":"How &amp;?"}}', ['Why?/', 'How &amp;?/']],
  ])('%s is read', (_, name, content, cards) => {
    const file = read(name, content);
    expect(file.cards.map((card) => `${card.blue ?? ''}/${card.purple ?? ''}`)).toEqual(cards);
    expect(file.skipped).toEqual([]);
  });

  test('each row that makes no card is listed with its reason', () => {
    const csv = 'blue,purple,notes\nWhy?,,\n,,later\nWHY?,,\nNul\0,,\nTea, or not?,Hum.,x\n';
    expect(read('a.csv', csv).skipped).toEqual([
      { row: 3, reason: expect.stringMatching(/no prompt/) },
      { row: 4, reason: 'It is a repeat of row 2.' },
      { row: 5, reason: expect.stringMatching(/control character/) },
      { row: 6, reason: expect.stringMatching(/more cells than the header/) },
    ]);
  });

  test.each([
    ['a task that ends like a title', 'Host a pub quiz\n\nWhy?\nHow?', /title/],
    ['one word above full rows', 'Sneeze,\nWhy?,Hum.\nHow?,Sit.', /title/],
    [
      'a line above the heading of a list',
      'Name a fruit.\nQuestions\nWhy?\nHow?',
      /above the header/,
    ],
    [
      'a row with no full stops',
      'Bark like a dog,Sit\nblue,purple\nWhy?,\nHow?,',
      /above the header/,
    ],
    ['a comment', '# of legs on a spider\n- Why?\n- How?', /comment/],
    [
      'a question above the header',
      'Who is loudest?,\nblue,purple\nWhy?,\nHow?,',
      /above the header/,
    ],
  ])('%s could be a card, so it is listed as skipped', (_, content, reason) => {
    const { cards, skipped } = read('a.csv', content);
    expect(cards.map(({ blue }) => blue)).toEqual(['Why?', 'How?']);
    expect(skipped).toEqual([{ row: 1, reason: expect.stringMatching(reason) }]);
  });

  test('a quiz with no question column makes no cards of its answers', () => {
    expect(read('a.csv', 'Question #,Answer 1,Answer 2\n1,March,May').cards).toEqual([]);
  });

  test('a spreadsheet error and a JSON value that is not text are skipped', () => {
    const rows = `${textRows([['blue'], ['Why?']])}<row><c t="e"><v>#REF!</v></c></row>`;
    expect(read('a.xlsx', workbook({ A: rows })).skipped.map(({ row }) => row)).toEqual([3]);
    expect(read('a.json', '["Why?",true,{"blue":[1]}]').skipped.map(({ row }) => row)).toEqual([
      2, 3,
    ]);
  });

  test('a file of nothing but repeats is refused once 10,000 rows are skipped', () => {
    expect(() => read('a.txt', 'Why?\n'.repeat(10_002))).toThrow(/10,000.*repeat of row 1/);
  });

  test('5,000 cards are read, and one more is refused', () => {
    const list = (count: number) => Array.from({ length: count }, (_, n) => `Why ${n}?`).join('\n');
    expect(read('a.txt', list(5000)).cards).toHaveLength(5000);
    expect(() => read('a.txt', list(5001))).toThrow(/5,000/);
  });
});

describe('corrections', () => {
  test('the separator, the header row and the columns can be chosen', () => {
    const text = 'My deck\nx :: y :: z\na :: b :: c';
    const file = read('a.txt', text, {
      separator: ' :: ',
      headerRow: 2,
      blueColumn: 3,
      purpleColumn: 1,
    });
    expect(pairs(file.cards)).toEqual([['c', 'a']]);
    expect(file.reading).toMatchObject({ separator: ' :: ', headerRow: 2, blueColumn: 3 });
  });

  test('0 stands for no header and for no column', () => {
    const file = read('a.csv', 'blue,purple\na,b', { headerRow: 0, purpleColumn: 0 });
    expect(pairs(file.cards)).toEqual([
      ['blue', null],
      ['a', null],
    ]);
  });

  test.each([{ headerRow: -1 }, { headerRow: 9 }, { blueColumn: 3 }, { separator: '\n' }])(
    '%j is refused by its field',
    (choices) => {
      expect(() => read('a.csv', 'blue,purple\na,b', choices)).toThrow(
        expect.objectContaining({ details: { field: Object.keys(choices)[0] } }),
      );
    },
  );
});

const pieces = fc.constantFrom(
  ...['=', '+', '-', '@', "'", '"', ',', ';', '|', '\n', ' ', '# ', '1', '1. ', 'blue', 'purple'],
  ...['sep=', '```', '<b>', '&amp;', '_x0041_', '_x', '__proto__', 'constructor', 'e\u0301', '🦒'],
  ...['\uFFFD', '\uFFFF', '\u{1FFFE}', '\u00A0', '\u200B', '[', '{', '\\', '$&', '#N/A'],
);

describe('export', () => {
  const prompt = fc.array(pieces, { maxLength: 5 }).map((parts) => parts.join(''));
  const card = fc
    .record({ blue: prompt, purple: prompt })
    .filter(({ blue, purple }) => /[^\s\u200B]/.test(blue + purple))
    .map((prompts) => cleanCard(prompts, 'cards'));
  const decks = fc.uniqueArray(card, { minLength: 1, maxLength: 12, selector: repeatKey });
  const examples = [[[{ blue: "'=1", purple: 'constructor' }]]];
  const exported = async (cards, format) =>
    decodeUpload(await exportDeck({ name: 'Deck', description: '' }, cards, format));

  test.each(DECK_FORMATS)('any deck imports back unchanged from %s', async (format) => {
    const property = fc.asyncProperty(decks, async (cards) => {
      expect(pairs(readDeckFile(await exported(cards, format)).cards)).toEqual(pairs(cards));
    });
    await fc.assert(property, { seed: 1, numRuns: format === 'XLSX' ? 60 : 300, examples });
  });

  test('no cell of a CSV or a workbook can run as a formula', async () => {
    const { cards } = read('formulas.csv', fixture('formulas.csv'));
    const csv = parse(Buffer.from((await exported(cards, 'CSV')).bytes), { bom: true });
    expect(csv.flat().filter((cell) => /^[=+\-@]/.test(cell))).toEqual([]);
    const sheet = strFromU8(
      unzipSync((await exported(cards, 'XLSX')).bytes)['xl/worksheets/sheet1.xml'],
    );
    expect(sheet.match(/<c [^>]*t="s"/g)).toHaveLength(6);
    expect(sheet).not.toContain('<f');
  });
});

test('a damaged file is read or refused, and never crashes the reader', () => {
  const damage = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1, maxLength: 6 });
  const property = fc.property(fc.constantFrom(...expected), damage, ([name], changes) => {
    const bytes = fixture(name);
    for (const [at, byte] of changes) bytes[at % bytes.length] = byte;
    try {
      for (const card of read(name, bytes).cards)
        expect(card).toMatchObject(cleanCard(card, 'cards'));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
