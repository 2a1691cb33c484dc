import { setMaxListeners } from 'node:events';
import { seededRandom } from '../../support/random.ts';
import { readStored } from './check.ts';
import { Cluster } from './cluster.ts';
import { Crowd } from './crowd.ts';
import { expectSoon, FAULTS, inSeededOrder, movesGoOn } from './faults.ts';
import { Records } from './records.ts';

/** Players at two instances, and whatever is done to them meanwhile. */
export class Run {
  constructor({ seed, tables = 6, thinkMs = 40, without, env, report = () => {} }) {
    const records = new Records();
    Object.assign(this, { tables, without, env, report, records });
    this.cluster = new Cluster(records);
    this.endings = { closing: new AbortController(), giveUp: new AbortController() };
    const [closing, signal] = Object.values(this.endings).map((ending) => ending.signal);
    setMaxListeners(0, signal);
    // Apart from the players', so that a seed gives the same faults however the games go.
    this.random = seededRandom(seed);
    const random = seededRandom(seed + 1);
    this.crowd = new Crowd({ cluster: this.cluster, records, random, thinkMs, closing, signal });
  }

  async inject(name) {
    await FAULTS[name](this);
    this.records.faults[name] = (this.records.faults[name] ?? 0) + 1;
    await movesGoOn(this, 30 + this.random(60));
  }

  /** Plays for as long as `during` takes, lets the games end, and returns what `check` needs. */
  async play(during, afterwards) {
    const { cluster, crowd, records, endings } = this;
    try {
      await cluster.start(this);
      await crowd.gather(this.tables);
      let haveEnded = false;
      void crowd.play().then(() => (haveEnded = true));
      let standings = [];
      try {
        await movesGoOn(this, 50);
        await during();
        endings.closing.abort();
        await expectSoon('the games to end', () => haveEnded);
        standings = await crowd.readStandings();
        await crowd.leave();
        await afterwards?.();
      } catch (error) {
        records.complain('returns', error.message);
      }
      endings.giveUp.abort();
      await Promise.all(cluster.nodes.map((node) => node.stop('SIGTERM')));
      return { records, standings, stored: await readStored(cluster.postgres.url) };
    } finally {
      await this.abandon();
    }
  }

  async abandon() {
    this.endings.giveUp.abort();
    await this.cluster.remove();
    await this.crowd.leave();
  }

  playThroughFaults(count) {
    const order = inSeededOrder(FAULTS, this.random);
    return this.play(async () => {
      for (let done = 1; done <= count; done++) {
        const name = order.next().value;
        await this.inject(name);
        this.report(`${done}/${count} ${name}, ${this.records.acknowledged} moves so far`);
      }
    });
  }
}
