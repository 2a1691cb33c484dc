import { parseArgs } from 'node:util';
import { ChatBot } from './bot.ts';
import { TerminalChat } from './terminal-chat.ts';

const USAGE = `A chat bot for both games, here in a terminal. For a real chat, implement Chat in chat.ts.

  RECALL_NIGHT_KEY=rnk_... npx tsx client/examples/chat-bot/main.ts

  --url URL      the server, by default http://localhost:4000
  --league ID    a league of the key's owner, for which the games count
  --state FILE   what it must know after a restart, by default chat-bot.json`;

async function main(): Promise<void> {
  const { values } = parseArgs({
    options: {
      url: { type: 'string', default: 'http://localhost:4000' },
      league: { type: 'string' },
      state: { type: 'string', default: 'chat-bot.json' },
      help: { type: 'boolean', short: 'h' },
    },
  });
  const apiKey = process.env.RECALL_NIGHT_KEY;
  if (values.help) return console.log(USAGE);
  if (!apiKey) throw new Error(`RECALL_NIGHT_KEY is not set.\n\n${USAGE}`);
  console.log('Type "Mia: !help" to begin. Any name is a user.');
  const { url, league: leagueId, state: stateFile } = values;
  await new ChatBot({ url, apiKey, leagueId, stateFile, chat: new TerminalChat() }).run();
}

await main().catch((error: Error) => {
  console.error(`error: ${error.message}`);
  process.exitCode = 1;
});
