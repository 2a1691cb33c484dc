import { setTimeout } from 'node:timers/promises';
import { Command } from '../../support/process.ts';
import { seededRandom } from '../../support/random.ts';
import { until } from '../support/lines.ts';
import { copyBuild } from './build-copy.ts';
import { inSeededOrder } from './faults.ts';
import { POWER_CUTS } from './power-cut-cases.ts';
import { StagedDisk } from './staged-disk.ts';

/** Far above what is usual, as the suite must hold on a busy machine. */
const PATIENCE_MS = 600_000;

/** Cuts the power of the embedded database, and holds what is left against what was acknowledged. */
export class PowerCuts {
  /** How many cuts there were of each kind, by when they came. */
  outcomes = {};
  /** What was lost, or did not open. */
  losses = [];
  acknowledged = 0;
  /** For each kind, how long the step that it interrupts takes. */
  durations = {};
  commands = [];

  constructor({ seed, without, report }) {
    Object.assign(this, { without, report, random: seededRandom(seed) });
  }

  /** Waits for as long as the case may take. */
  until(isSo) {
    return until(isSo, this.giveUp.signal);
  }

  /** Starts the command of a copy of the build. */
  spawn(args, build = this.build) {
    this.commands.push(new Command(args, {}, build.program));
    return this.commands.at(-1);
  }

  /**
   * Cuts the power at some moment from now until `finishing` resolves, and tells whether it had.
   * One cut in four waits for that, as what was just acknowledged is the easiest to lose.
   */
  async cutDuring(kind, command, finishing) {
    const startedAt = performance.now();
    let hasFinished = false;
    const finished = finishing.then(() => (hasFinished = true));
    if (kind in this.durations && this.random(4) > 0) {
      // Early moments are likelier, as each step's writing comes before its other work.
      const delayMs = this.random(1 + this.random(this.durations[kind]));
      await Promise.race([finished, setTimeout(delayMs)]);
    } else {
      await finished;
      this.durations[kind] = Math.ceil(performance.now() - startedAt);
    }
    finished.catch(() => {});
    await this.disk.cutPower(command);
    return hasFinished;
  }

  async cut(kind) {
    this.disk = new StagedDisk();
    const giveUp = (this.giveUp = new AbortController());
    const tooLong = setTimeout(PATIENCE_MS, null, giveUp).then(() => {
      throw new Error('It took too long.');
    });
    try {
      return await Promise.race([POWER_CUTS[kind](this), tooLong]);
    } catch (error) {
      this.losses.push(`${kind}: ${error.message.trim()}`);
      this.report(this.losses.at(-1));
      return 'that failed';
    } finally {
      giveUp.abort();
      await this.clearUp();
    }
  }

  async run(count) {
    this.build = copyBuild(this.without);
    this.newerBuild = copyBuild(this.without);
    const order = inSeededOrder(POWER_CUTS, this.random);
    try {
      for (let done = 1; done <= count; done++) {
        const kind = order.next().value;
        const outcome = `${kind} ${await this.cut(kind)}`;
        this.outcomes[outcome] = (this.outcomes[outcome] ?? 0) + 1;
        this.report(`${done}/${count} power cut: ${outcome}`);
      }
    } finally {
      await this.abandon();
    }
  }

  async clearUp() {
    await Promise.all(this.commands.splice(0).map((command) => command.stop('SIGKILL')));
    this.disk?.unmount();
  }

  async abandon() {
    await this.clearUp();
    this.build?.remove();
    this.newerBuild?.remove();
  }
}
