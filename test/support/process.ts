import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { Clients } from './client.ts';

const COMMAND = fileURLToPath(new URL('../../bin/recall-night.js', import.meta.url));

/** The built `recall-night` command in a process of its own, with none of this one's settings. */
export class Command {
  stdout = '';
  stderr = '';

  constructor(args, env = {}, program = COMMAND) {
    const inherited = Object.entries(process.env).filter(
      ([name]) => name !== 'DATABASE_URL' && !name.startsWith('RECALL_NIGHT_'),
    );
    this.child = spawn(process.execPath, [program, ...args], {
      env: { ...Object.fromEntries(inherited), ...env },
      stdio: ['ignore', 'pipe', 'pipe'],
    });
    this.child.stdout.setEncoding('utf8').on('data', (text) => (this.stdout += text));
    this.child.stderr.setEncoding('utf8').on('data', (text) => (this.stderr += text));
    this.ended = once(this.child, 'close').then(([exitCode]) => {
      const { stdout, stderr } = this;
      return { exitCode, stdout, stderr };
    });
  }

  /** The first match in what it prints. It fails if the command ends first. */
  async printed(pattern) {
    for (let hasEnded = false; !pattern.test(this.stdout);) {
      if (hasEnded) throw new Error(`The command ended first: ${this.stderr}`);
      hasEnded = await Promise.race([
        once(this.child.stdout, 'data').then(() => false),
        this.ended.then(() => true),
      ]);
    }
    return pattern.exec(this.stdout);
  }

  stop(signal = 'SIGTERM') {
    this.child.kill(signal);
    return this.ended;
  }
}

/** Runs the command to its end: `{ exitCode, stdout, stderr }`. */
export function runCommand(args, env) {
  return new Command(args, env).ended;
}

/** The flags that point a command at a database from `newDatabase`. */
export function databaseFlags({ databaseUrl, dataDir }) {
  return databaseUrl ? ['--database-url', databaseUrl] : ['--data-dir', dataDir];
}

/** A server in a process of its own, on the real clock. It starts again on the same port. */
export class ServerProcess extends Clients {
  constructor(database, flags = ['--no-rate-limit'], { env, program } = {}) {
    super(null);
    Object.assign(this, { env, program });
    this.flags = [...databaseFlags(database), ...flags];
  }

  async start() {
    const port = this.url ? new URL(this.url).port : '0';
    this.command = new Command(['--port', port, ...this.flags], this.env, this.program);
    [, this.url] = await this.command.printed(/GraphQL +(\S+)\/graphql[^]*Data .*\n/);
    return this;
  }

  async stop(signal) {
    const ending = await this.command?.stop(signal);
    await this.disconnect();
    return ending;
  }
}
