import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { packagePath } from '../server/src/support/package.ts';

const PROBE = ['--expose-gc', '--import', new URL('probe.js', import.meta.url).href];

/** The first two are for probe.js, and the rest for stall-probe.js. */
type Question = 'cpuMs' | 'heapBytes' | 'longestHoldCpuMs' | 'longestHoldMs' | 'peakRssBytes';

/** A server under test, in a process of its own, on loopback. */
export class ServerProcess {
  private constructor(
    private readonly child: ChildProcess,
    readonly url: string,
  ) {}

  /** The command as shipped. Its rate limits are checked, but raised out of the load's reach. */
  static recallNight(
    flags: readonly string[],
    nodeFlags: readonly string[] = [],
  ): Promise<ServerProcess> {
    const args = [
      '--port',
      '0',
      '--log-level',
      'warn',
      '--rate-limit-multiplier',
      '1000',
      ...flags,
    ];
    return ServerProcess.start(packagePath('bin/recall-night.js'), args, nodeFlags);
  }

  static peer(file: string, args: readonly string[] = []): Promise<ServerProcess> {
    const path = fileURLToPath(new URL(`peers/${file}`, import.meta.url));
    return ServerProcess.start(path, args, ['--import', import.meta.resolve('tsx')]);
  }

  private static start(
    path: string,
    args: readonly string[],
    nodeFlags: readonly string[],
  ): Promise<ServerProcess> {
    const inherited = Object.entries(process.env).filter(
      ([name]) => !/^(DATABASE_URL|RECALL_NIGHT_)/.test(name),
    );
    const child = fork(path, args, {
      execArgv: [...PROBE, ...nodeFlags],
      env: { ...Object.fromEntries(inherited), NODE_ENV: 'production' },
      stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
    });
    return new Promise((resolve, reject) => {
      child.once('exit', () => reject(new Error(`${path} did not start.`)));
      child.stdout?.on('data', (text: Buffer) => {
        const [url] = /http:\/\/127\.0\.0\.1:\d+/.exec(text.toString()) ?? [];
        if (url) resolve(new ServerProcess(child, url));
      });
    });
  }

  async ask(question: Question): Promise<number> {
    this.child.send(question);
    for (;;) {
      // Colyseus sends messages of its own to a parent process.
      const [answer] = (await once(this.child, 'message')) as [unknown];
      if (typeof answer === 'number') return answer;
    }
  }

  async stop(): Promise<void> {
    if (this.child.kill()) await once(this.child, 'exit');
  }
}
