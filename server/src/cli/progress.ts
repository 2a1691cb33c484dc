import type { ShowProgress } from '../db/backup/format.ts';

export function formatCount(count: number): string {
  return count.toLocaleString('en');
}

/** On standard error: one line that is redrawn on a terminal, and a line for each tenth elsewhere. */
export function progressMeter(activity: string): { show: ShowProgress; end: () => void } {
  const { stderr } = process;
  const stepPercent = stderr.isTTY ? 1 : 10;
  let shownStep = -1;
  return {
    show(doneRows, allRows) {
      const percent = Math.floor((100 * doneRows) / allRows);
      if (Math.floor(percent / stepPercent) === shownStep) return;
      shownStep = Math.floor(percent / stepPercent);
      const line = `${activity}: ${percent}% (${formatCount(doneRows)} of ${formatCount(allRows)} rows)`;
      stderr.write(stderr.isTTY ? `\r${line}` : `${line}\n`);
    },
    end() {
      if (stderr.isTTY && shownStep >= 0) stderr.write('\n');
    },
  };
}
