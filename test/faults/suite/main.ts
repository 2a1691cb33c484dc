import { Command, Option } from 'commander';
import { build } from '../../../scripts/lib/build-steps.js';
import { wholeNumber } from '../../../server/src/cli/options.ts';
import { GUARDS } from './build-copy.ts';
import { check, PROMISES } from './check.ts';
import { Run } from './run.ts';
import { soak, SOAK_ENV } from './soak.ts';

const EXAMPLES = 20;

const options = new Command('npm run faults --')
  .description('Plays through two instances while things go wrong, and checks what was stored.')
  .option('--faults <count>', 'how many faults', wholeNumber(1, 100_000), 100)
  .option('--seed <number>', 'decides the order of the faults', wholeNumber(0, 2 ** 31), 1)
  .option('--tables <count>', 'games at a time', wholeNumber(2, 100), 6)
  .addOption(
    new Option('--soak <minutes>', 'keep the same processes, and watch their heaps')
      .argParser(wholeNumber(1, 24 * 60))
      .conflicts('faults'),
  )
  .addOption(
    new Option(
      '--without <guard>',
      'run a copy of the build that lacks it, which must fail',
    ).choices(Object.keys(GUARDS)),
  )
  .parse()
  .opts();

function printFigures({ records, stored }) {
  const moves = stored.flatMap((game) => game.moves);
  const leagueGames = records.games.filter(({ isLeague }) => isLeague);
  const faults = Object.entries(records.faults).map(([name, count]) => `${count} ${name}`);
  console.log(`
Faults: ${faults.sort().join(', ')}
Games: ${records.games.length}, ${leagueGames.length} of them for the league; results typed in: ${records.typedResults.length}
Moves: ${records.acknowledged} acknowledged; ${moves.length} stored, with those of bots, timers and lobbies
Events in streams: ${records.games.flatMap(({ streams }) => streams.flat()).length}
Requests sent again: ${records.retries}; streams resumed: ${records.resumes}
Slowest UNAVAILABLE: ${Math.round(records.slowestUnavailableMs)} ms
Slowest return of /readyz: ${Math.round(records.slowestRecoveryMs)} ms
Time: ${Math.round(process.uptime())} s
`);
}

function printVerdicts(broken) {
  for (const [promise, text] of Object.entries(PROMISES)) {
    if (promise === 'flat' && !options.soak) continue;
    const cases = broken.filter((each) => each.promise === promise);
    console.log(cases.length === 0 ? `held    ${text}` : `BROKEN  ${text} (${cases.length})`);
    for (const { detail } of cases.slice(0, EXAMPLES))
      console.log(`          ${detail.slice(0, 400)}`);
  }
}

await build(['prisma', 'server']);
const run = new Run({ ...options, env: options.soak ? SOAK_ENV : {}, report: console.log });
for (const signal of ['SIGINT', 'SIGTERM']) {
  process.on(signal, () => run.abandon().finally(() => process.exit(130)));
}
const evidence = await (options.soak
  ? soak(run, options.soak)
  : run.playThroughFaults(options.faults));
const broken = check(evidence);
printFigures(evidence);
printVerdicts(broken);
process.exit(broken.length === 0 ? 0 : 1);
