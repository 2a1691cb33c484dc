import { longDeckFile } from '../test/support/large-data.ts';
import { type League, ofLeague, Organiser } from './organiser.ts';

// A process of its own, so that writing and reading large files does not hold up the timed tables.

const LEAGUE_SIZE = { results: 10_000, titles: 200 };
const DECK_FILE = longDeckFile();

const organiser = await Organiser.signUp(process.argv[2] ?? '');
let league: League = await organiser.makeLeague(LEAGUE_SIZE);
let deckId = '';

const CHORES: readonly (() => Promise<unknown>)[] = [
  async () => {
    const imported = await organiser.send<{ deck: { id: string } }>(
      'mutation ($input: ImportDeckInput!) { result: importDeck(input: $input) { deck { id } } }',
      { input: { file: DECK_FILE } },
    );
    deckId = imported.deck.id;
  },
  () => organiser.timeVoid(league),
  () => organiser.send(`{ result: deck(id: "${deckId}") { export(format: XLSX) { base64 } } }`),
  () => organiser.send(ofLeague('exportResults { base64 }'), { id: league.id }),
  async () => (league = await organiser.makeLeague(LEAGUE_SIZE)),
  () => organiser.timeVoid(league),
  // To stay within what one account may store.
  () =>
    organiser.send(
      'mutation ($id: ID!) { deleteDeck(deckId: $id) { id } result: deleteDeckForGood(deckId: $id) }',
      { id: deckId },
    ),
];

let doneCount = 0;

/** Answers with the number of chores that it did, once the last has ended. */
async function workFor(ms: number): Promise<void> {
  const [endsAt, doneBefore] = [performance.now() + ms, doneCount];
  while (performance.now() < endsAt) await CHORES[doneCount++ % CHORES.length]?.();
  process.send?.(doneCount - doneBefore);
}

process.on('message', (ms: number) => void workFor(ms));
process.send?.(0);
