// A Distraction player that forgets nothing. With a join code it takes a seat at that table.
// With none it opens a table, and plays one of the server's own bots.
//
//   npx tsx client/examples/bot.ts [--url http://localhost:4000] [CODE]
import { parseArgs } from 'node:util';
import { RecallNight, RecallNightError, type Table } from 'recall-night-client';

const { values, positionals } = parseArgs({
  options: { url: { type: 'string', default: 'http://localhost:4000' } },
  allowPositionals: true,
});
const [code] = positionals;

let pile: number[] = [];
let hasHeardMistake = false;

async function move(table: Table): Promise<void> {
  if (table.can('DRAW_CARD')) await table.drawCard();
  else if (table.can('ANSWER_DISTRACTION')) await table.answerDistraction('Beep.');
  else if (table.can('RECITE')) await table.recite(pile);
  else if (table.can('CHALLENGE') && hasHeardMistake) await table.challenge();
  else if (table.can('WAIVE_CHALLENGE')) await table.waiveChallenge();
}

const client = new RecallNight({ url: values.url });
await client.signInAsGuest('Elephant');
const { id } = await (code
  ? client.joinGame(code)
  : client.createDistractionGame({ botDelayMs: 0 }));
const table = await client.follow(id);
if (!code) {
  await table.addBot('EASY');
  await table.startGame();
}

for await (const { events } of table) {
  for (const event of events) {
    console.log(event.text);
    if (event.__typename === 'CardDrawn') pile.push(event.card?.number ?? 1);
    if (event.__typename === 'ChallengeSettled' || event.__typename === 'CardsDealt') pile = [];
    if (event.__typename === 'NumbersRecited')
      hasHeardMistake = event.numbers?.join() !== pile.join();
  }
  await move(table).catch((error: unknown) => {
    // Someone else may have been quicker, which is part of the game.
    if (!(error instanceof RecallNightError && error.isTooLate)) throw error;
  });
}
client.close();
