import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { unzipSync, zipSync } from 'fflate';
import { textRows, workbook } from '../test/files/workbook-builder.ts';
import { aliases, longDeckFile, resultsCsv, upload } from '../test/support/large-data.ts';
import { post } from './load/graphql.ts';
import { DurablePostgres } from './postgres.ts';
import { ServerProcess } from './server-process.ts';

const TARGET_MS = 100;
const VERSIONS = 100;
const PROBE = ['--import', new URL('stall-probe.js', import.meta.url).href];

const IMPORT_DECK = `mutation ($input: ImportDeckInput!) {
  result: importDeck(input: $input) { deck { id } added { row blue purple } skipped { row reason } } }`;
const EDIT_DECK = `mutation ($id: ID!, $edits: [DeckEditInput!]!) {
  result: editDeck(deckId: $id, edits: $edits) { id } }`;
const IMPORT_RESULTS = `mutation ($input: ImportResultsInput!) {
  result: importResults(input: $input) { added { row date places { name place } } } }`;

/** Sends requests as one account, and notes how long each held the server's main thread. */
class Bench {
  readonly rows: { request: string; outcome: string; cpuMs: number; wallMs: number }[] = [];
  private token: string | null = null;

  constructor(private readonly server: ServerProcess) {}

  async signUp(): Promise<void> {
    const query =
      'mutation { result: signUp(username: "Bench", password: "only a bench") { token } }';
    this.token = (await this.send<{ token: string }>(query)).token;
  }

  send<Result>(query: string, variables?: object): Promise<Result> {
    return post<Result>(this.server.url, this.token, query, variables);
  }

  async measure<Result>(request: string, query: string, variables?: object): Promise<Result> {
    return (await this.note(request, 'answered', () =>
      this.send<Result>(query, variables),
    )) as Result;
  }

  async measureRefusal(request: string, query: string, variables?: object): Promise<void> {
    const reason = await this.note(request, 'refused', () =>
      this.send(query, variables).catch(String),
    );
    if (!String(reason).includes('LIMIT_EXCEEDED')) throw new Error(`Not refused: ${request}`);
  }

  private async note(
    request: string,
    outcome: string,
    send: () => Promise<unknown>,
  ): Promise<unknown> {
    const longest = async (): Promise<{ cpuMs: number; wallMs: number }> => ({
      cpuMs: Math.round(await this.server.ask('longestHoldCpuMs')),
      wallMs: Math.round(await this.server.ask('longestHoldMs')),
    });
    await longest();
    const result = await send();
    this.rows.push({ request, outcome, ...(await longest()) });
    return result;
  }
}

async function measureDecks(bench: Bench): Promise<void> {
  const file = longDeckFile();
  const { deck } = await bench.measure<{ deck: { id: string } }>(
    'Import of a 5 MB deck',
    IMPORT_DECK,
    { input: { file } },
  );
  const { id } = deck;
  const ofDeck = (fields: string): string => `{ result: deck(id: "${id}") { ${fields} } }`;
  const { cards } = await bench.measure<{ cards: { id: string; blue: string }[] }>(
    'That deck, whole',
    ofDeck('cards { id blue purple position }'),
  );
  await bench.measureRefusal(
    '30 aliases of its cards',
    ofDeck(aliases(30, 'cards { blue purple }')),
  );
  for (const format of ['XLSX', 'CSV'])
    await bench.measure(`Its export as ${format}`, ofDeck(`export(format: ${format}) { base64 }`));
  await bench.measure('The same file again, replacing', IMPORT_DECK, {
    input: { file, deckId: id, mode: 'REPLACE' },
  });

  const edits = cards.map(({ id: cardId, blue }) => ({
    setPrompt: { cardId, color: 'BLUE', was: blue, text: `!${blue.slice(1)}` },
  }));
  await bench.measure('5,000 edits', EDIT_DECK, { id, edits });
  for (const card of cards.slice(0, VERSIONS))
    await bench.send(EDIT_DECK, { id, edits: [{ move: { cardId: card.id } }] });
  await bench.measure(
    'The changes of 100 versions',
    ofDeck(`versions(first: ${VERSIONS}) { nodes { changes { before { blue } after { blue } } } }`),
  );
  await bench.measureRefusal('2.5 million empty edits', EDIT_DECK, {
    id: 'x',
    edits: Array<object>(2_500_000).fill({}),
  });

  const rows =
    textRows([
      ['blue', 'purple'],
      ['Why?', 'Hum.'],
    ]) + '<row ht="15" customHeight="1"/>'.repeat(1_000_000);
  const empty = upload('empty.xlsx', zipSync(unzipSync(workbook({ Cards: rows }))));
  await bench.measure('Preview of a million empty rows', IMPORT_DECK, {
    input: { file: empty, dryRun: true },
  });
}

async function measureLeagues(bench: Bench): Promise<void> {
  const { id } = await bench.send<{ id: string }>(
    'mutation { result: createLeague(name: "Bench") { id } }',
  );
  const ofLeague = (fields: string): string => `{ result: league(id: "${id}") { ${fields} } }`;
  const file = upload('results.csv', resultsCsv(990, 8000, 6, 20));
  await bench.measure('Import of 48,000 rows of results', IMPORT_RESULTS, {
    input: { leagueId: id, file },
  });
  await bench.measure(
    'Head to head of 990 members',
    ofLeague('members { headToHead { opponent { id name } played ahead behind level } }'),
  );
  await bench.measure('Export of those results', ofLeague('exportResults { base64 }'));
}

const { values } = parseArgs({ options: { embedded: { type: 'boolean' } } });
const postgres = values.embedded ? null : await DurablePostgres.start();
const folder = mkdtempSync(join(tmpdir(), 'recall-night-bench-'));
let server: ServerProcess | undefined;
try {
  const flags = postgres
    ? ['--database-url', await postgres.newDatabase()]
    : ['--data-dir', folder];
  server = await ServerProcess.recallNight(flags, PROBE);
  const bench = new Bench(server);
  await bench.signUp();
  await measureDecks(bench);
  await measureLeagues(bench);

  console.log(
    'The longest hold of the main thread. cpuMs leaves out waiting for a core, and is 0 off Linux.',
  );
  console.table(bench.rows);
  const missed = bench.rows.filter(({ cpuMs, wallMs }) => (cpuMs || wallMs) > TARGET_MS);
  console.log(`${missed.length} of ${bench.rows.length} are over the target of ${TARGET_MS} ms.`);
  console.log(
    `The server's memory peaked at ${Math.round((await server.ask('peakRssBytes')) / 2 ** 20)} MB.`,
  );
} finally {
  await server?.stop();
  await postgres?.remove();
  rmSync(folder, { recursive: true, force: true });
}
