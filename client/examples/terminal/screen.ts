import { stdin, stdout } from 'node:process';
import { clearScreenDown, createInterface, cursorTo } from 'node:readline';
import type { GameEvent, Table } from 'recall-night-client';
import { describeGame } from './board.ts';
import { describeCommands } from './commands.ts';

const TALK_LINES = 8;
const REDRAW_MS = 500;

/** Redraws a terminal, so that what was said aloud goes away. Into a pipe it only adds lines. */
export class Screen {
  // With a history, the up arrow would give back the last recitation.
  readonly input = createInterface({ input: stdin, output: stdout, historySize: 0 });
  private readonly timer = stdout.isTTY ? setInterval(() => this.draw(), REDRAW_MS) : undefined;
  private talk: { text: string; until: number }[] = [];
  private complaint = '';
  private shown = '';
  private isClosed = false;

  constructor(private readonly table: Table) {
    this.input.on('close', () => {
      this.isClosed = true;
      clearInterval(this.timer);
    });
  }

  tell(events: readonly GameEvent[]): void {
    for (const { text, showForMs } of events) {
      if (stdout.isTTY) this.talk.push({ text, until: Date.now() + (showForMs ?? Infinity) });
      else console.log(text);
    }
    this.talk = this.talk.slice(-TALK_LINES);
    this.draw();
  }

  complain(text: string): void {
    this.complaint = text;
    this.shown = '';
    if (stdout.isTTY) this.draw();
    else if (text) console.log(`! ${text}`);
  }

  private draw(): void {
    if (this.isClosed) return;
    const board = describeGame(this.table.game);
    const commands = describeCommands(this.table);
    if (!stdout.isTTY) return console.log([...board, ...commands].join('\n'));

    const talk = this.talk.filter(({ until }) => Date.now() < until).map(({ text }) => text);
    const msLeft = this.table.msLeft();
    const notes = [
      ...(this.complaint ? [`! ${this.complaint}`] : []),
      ...(msLeft === null ? [] : [`${Math.ceil(msLeft / 1000)} s left`]),
    ];
    const page = [...board, '', ...talk, '', ...notes, ...commands, ''].join('\n');
    if (page === this.shown) return;
    this.shown = page;
    cursorTo(stdout, 0, 0);
    clearScreenDown(stdout);
    // Readline climbs back over the rows of a line that has wrapped, before it writes it again.
    stdout.write(page + '\n'.repeat(this.input.getCursorPos().rows));
    this.input.prompt(true);
  }
}
