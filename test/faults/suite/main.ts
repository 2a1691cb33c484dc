import { Command, Option } from 'commander';
import { build } from '../../../scripts/lib/build-steps.js';
import { wholeNumber } from '../../../server/src/cli/options.ts';
import { whyCannotMount } from '../../support/mounts.ts';
import { DISK_GUARDS, GUARDS } from './build-copy.ts';
import { check, PROMISES } from './check.ts';
import { PowerCuts } from './power-cuts.ts';
import { Run } from './run.ts';
import { soak, SOAK_ENV } from './soak.ts';
import { StagedDisk } from './staged-disk.ts';

const EXAMPLES = 20;

const options = new Command('npm run faults --')
  .description('Plays while things go wrong, and checks what was stored.')
  .option('--faults <count>', 'how many faults, on PostgreSQL', wholeNumber(0, 100_000), 100)
  .option('--power-cuts <count>', 'how many, on the embedded database', wholeNumber(0, 100_000), 50)
  .option('--seed <number>', 'decides the order of the faults', wholeNumber(0, 2 ** 31), 1)
  .option('--tables <count>', 'games at a time', wholeNumber(2, 100), 6)
  .addOption(
    new Option('--soak <minutes>', 'keep the same processes, and watch their heaps')
      .argParser(wholeNumber(1, 24 * 60))
      .conflicts(['faults', 'powerCuts']),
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

function printVerdict(promise, details) {
  console.log(
    details.length === 0 ? `held    ${promise}` : `BROKEN  ${promise} (${details.length})`,
  );
  for (const detail of details.slice(0, EXAMPLES)) console.log(`          ${detail.slice(0, 400)}`);
}

let running;
for (const signal of ['SIGINT', 'SIGTERM']) {
  process.on(signal, () => Promise.resolve(running?.abandon()).finally(() => process.exit(130)));
}

async function survivesFaults() {
  running = new Run({ ...options, env: options.soak ? SOAK_ENV : {}, report: console.log });
  const evidence = await (options.soak
    ? soak(running, options.soak)
    : running.playThroughFaults(options.faults));
  const broken = check(evidence);
  printFigures(evidence);
  for (const [promise, text] of Object.entries(PROMISES)) {
    if (promise === 'flat' && !options.soak) continue;
    const cases = broken.filter((each) => each.promise === promise);
    printVerdict(
      text,
      cases.map(({ detail }) => detail),
    );
  }
  return broken.length === 0;
}

async function survivesPowerCuts() {
  const obstacle = whyCannotMount(() => new StagedDisk());
  if (obstacle) {
    console.log(`\nSKIPPED The power cuts take root on Linux. ${obstacle}`);
    return true;
  }
  running = new PowerCuts({ ...options, report: console.log });
  await running.run(options.powerCuts);
  const outcomes = Object.entries(running.outcomes).sort();
  console.log(`\nPower cuts:\n${outcomes.map(([when, count]) => `  ${count} ${when}`).join('\n')}`);
  console.log(`Writes acknowledged before them: ${running.acknowledged}\n`);
  printVerdict('A power cut loses nothing that was acknowledged', running.losses);
  return running.losses.length === 0;
}

await build(['prisma', 'server']);
const { without, faults, powerCuts } = options;
const verdicts = [];
if (faults > 0 && !(without in DISK_GUARDS)) verdicts.push(await survivesFaults());
if (powerCuts > 0 && !options.soak && (!without || without in DISK_GUARDS)) {
  verdicts.push(await survivesPowerCuts());
}
process.exit(verdicts.includes(false) ? 1 : 0);
