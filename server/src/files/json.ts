import { unreadable } from './file.ts';

/** "[Action] Jump twice" starts a plain list, not JSON. */
export function looksLikeJson(text: string, extension: string): boolean {
  return (
    ['json', 'jsonl', 'ndjson'].includes(extension) ||
    /^\s*(\[\s*(["{[]|\]\s*$|$)|\{\s*["}])/.test(text.slice(0, 1000))
  );
}

/** Takes JSON Lines too. Throws a Refusal that names the cause. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const lines = parseJsonLines(text);
    if (lines) return lines;
    const position = /position (\d+)/.exec(String(error))?.[1];
    const isCutOff = /end of JSON/.test(String(error)) || Number(position) >= text.trimEnd().length;
    const line = position && text.slice(0, Number(position)).split('\n').length;
    const cause = isCutOff
      ? 'it is cut off before its end'
      : `look for a missing quotation mark, a comment or a stray comma${line ? ` in line ${line}` : ''}`;
    throw unreadable(`The file is not valid JSON: ${cause}.`);
  }
}

function parseJsonLines(text: string): unknown[] | undefined {
  try {
    const lines = text.split('\n').filter((line) => line.trim() !== '');
    return lines.map((line): unknown => JSON.parse(line));
  } catch {
    return undefined;
  }
}
