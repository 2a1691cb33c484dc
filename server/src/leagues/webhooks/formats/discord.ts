import { hostOf } from '../addresses.ts';
import { fitLines, type Format } from './format.ts';

const CONTENT_LENGTH = 2000;
const SUPPRESS_EMBEDS = 1 << 2;

/** Markdown's signs, a list's marker, and the colons and dots that make a link or an emoji. */
const MARKUP = /[\\*_~`|<>#[\]]|^[-+]|(?<=^\d+)\.|[:.](?=[^\s\d])|(?<!\d)[:.](?=\d)/g;

function escape(text: string): string {
  // No backslash stops @everyone from being drawn as a mention, but a zero-width space does.
  return text.replace(MARKUP, '\\$&').replaceAll('@', '@\u200B');
}

export const discord: Format = {
  recognises: (url) =>
    /^((ptb|canary)\.)?discord(app)?\.com$/.test(hostOf(url)) &&
    /^\/api(\/v\d+)?\/webhooks\/\d+\/[\w-]+\/?$/.test(url.pathname),

  bodyOf({ title, lines, league }) {
    const head = `**${escape(title)}**`;
    const foot = `-# ${escape(league.name)}${league.url === null ? '' : ` · <${league.url}>`}`;
    const middle = fitLines(lines.map(escape), CONTENT_LENGTH - head.length - foot.length - 2);
    return {
      content: [head, middle, foot].filter(Boolean).join('\n'),
      allowed_mentions: { parse: [] },
      flags: SUPPRESS_EMBEDS,
    };
  },

  // Without it, Discord reports success for a message that it did not save.
  query: { wait: 'true' },
  gapMs: 1000,
  resultsInBurst: 30,
  // Discord restricts a server that goes on calling a deleted webhook.
  goneStatuses: [401, 404, 410],
  refusalStatuses: [400, 413],
};
