import { discord } from './discord.ts';
import type { Format } from './format.ts';
import { slack } from './slack.ts';

const json: Format = {
  recognises: () => true,
  bodyOf: ({ type, at, league, data }) => ({ type, timestamp: at, data: { league, ...data } }),
  gapMs: 0,
  resultsInBurst: 1000,
  goneStatuses: [410],
  refusalStatuses: [],
};

/** The first that recognises an address is its format. */
const FORMATS = { DISCORD: discord, SLACK: slack, JSON: json };
export type FormatName = keyof typeof FORMATS;

export function formatNamed(name: string): Format {
  return FORMATS[name as FormatName];
}

export function recogniseFormat(url: URL): FormatName {
  const names = Object.keys(FORMATS) as FormatName[];
  return names.find((name) => FORMATS[name].recognises(url)) ?? 'JSON';
}
