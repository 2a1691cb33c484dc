import { walkXml } from './xml.ts';

export type NumberStyle = 'plain' | 'percent' | 'moment' | 'duration';

const DAY_SECONDS = 86_400;
const LAST_DAY = 2_958_465;

/** What each cell style does to a number, by the style's index. */
export function readNumberStyles(styles: Buffer | undefined): NumberStyle[] {
  const custom = new Map<number, NumberStyle>();
  const formatIds: number[] = [];
  walkXml(styles, {
    open(name, { numFmtId, formatCode = '' }, parent) {
      if (name === 'numFmt' && parent === 'numFmts') {
        custom.set(Number(numFmtId), styleOfCode(formatCode.slice(0, 255)));
      }
      if (name === 'xf' && parent === 'cellXfs') formatIds.push(Number(numFmtId));
    },
  });
  return formatIds.map((id) => custom.get(id) ?? builtInStyle(id));
}

function builtInStyle(id: number): NumberStyle {
  const within = (first: number, last: number): boolean => id >= first && id <= last;
  if (within(9, 10)) return 'percent';
  if (id === 46) return 'duration';
  return within(14, 22) || within(27, 36) || within(45, 47) || within(50, 58) ? 'moment' : 'plain';
}

function styleOfCode(code: string): NumberStyle {
  if (/\[(h+|m+|s+)\]/i.test(code)) return 'duration';
  const bare = code.replace(/"[^"]*"|\[[^\]]*\]|[\\_*].|general/gi, '');
  if (/[ymdhs]/i.test(bare)) return 'moment';
  return bare.includes('%') ? 'percent' : 'plain';
}

export function showNumber(raw: string, style: NumberStyle, countsFrom1904: boolean): string {
  const value = Number(raw);
  if (raw.trim() === '' || !Number.isFinite(value)) return raw;
  if (style === 'percent') return `${rounded(value * 100)}%`;
  if (style === 'plain' || value < 0 || value > LAST_DAY) return rounded(value);
  const seconds = Math.round(value * DAY_SECONDS);
  if (style === 'duration' || value < 1) return showTime(seconds);
  // The 1900 system has a 29 February 1900, which moves every later day by one.
  const epoch = countsFrom1904 ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, value < 60 ? 31 : 30);
  return showMoment(new Date(epoch + seconds * 1000).toISOString());
}

/** Shortens an ISO time to the day, minute or second that it needs. */
export function showMoment(iso: string): string {
  return iso
    .replace(/(\.\d+)?Z?$/, '')
    .replace(/T00:00(:00)?$/, '')
    .replace(/(T\d\d:\d\d):00$/, '$1')
    .replace('T', ' ');
}

function showTime(seconds: number): string {
  const pad = (value: number): string => String(Math.floor(value) % 60).padStart(2, '0');
  const time = `${Math.floor(seconds / 3600)}:${pad(seconds / 60)}`;
  return seconds % 60 === 0 ? time : `${time}:${pad(seconds)}`;
}

/** A spreadsheet shows 15 digits, which hides the binary error in 0.1 + 0.2. */
function rounded(value: number): string {
  return String(Number(value.toPrecision(15)));
}
