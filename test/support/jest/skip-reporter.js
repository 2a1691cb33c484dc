import { relative } from 'node:path';

/** As `onlyIf` writes it. */
const REASON = /\[skipped: (.*?)\]/;

/** Ends a run with what it skipped and why. */
export default class SkipReporter {
  constructor({ rootDir, testNamePattern }) {
    this.rootDir = rootDir;
    // Jest also calls a test skipped when `-t` leaves it out.
    this.wanted = new RegExp(testNamePattern ?? '', 'i');
  }

  onRunComplete(_contexts, { testResults: files }) {
    const filesByReason = new Map();
    for (const { testFilePath, testResults } of files) {
      for (const { status, fullName } of testResults) {
        if (status === 'passed' || status === 'failed' || !this.wanted.test(fullName)) continue;
        const reason = REASON.exec(fullName)?.[1] ?? 'No reason was given.';
        const file = relative(this.rootDir, testFilePath);
        filesByReason.set(reason, [...(filesByReason.get(reason) ?? []), file]);
      }
    }
    const lines = [...filesByReason].flatMap(([reason, skipped]) => [
      `Skipped ${skipped.length}: ${reason}`,
      ...[...new Set(skipped)].sort().map((file) => `  ${file}`),
    ]);
    process.stderr.write(`\n${lines.join('\n') || 'Nothing was skipped.'}\n`);
  }
}
