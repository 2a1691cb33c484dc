import { hostOf } from '../addresses.ts';
import { breakMentions, fitLines, type Format } from './format.ts';

const CONTENT_LENGTH = 2000;
const SUPPRESS_EMBEDS = 1 << 2;

/** Markdown's signs, a list's marker, and the colons and dots that make a link or an emoji. */
const MARKUP = /[\\*_~`|<>#[\]]|^[-+]|(?<=^\d+)\.|[:.](?=[^\s\d])|(?<!\d)[:.](?=\d)/g;

function escape(text: string): string {
  return breakMentions(text.replace(MARKUP, '\\$&'));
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

  targetOf(pasted) {
    const url = new URL(pasted);
    // The address that Discord hands out names no version, and the default one gives a 429's wait
    // in milliseconds where later ones give seconds.
    url.pathname = url.pathname.replace(/^\/api(\/v\d+)?(?=\/webhooks\/)/, '/api/v10');
    // Without it, Discord reports success for a message that it did not save.
    url.searchParams.set('wait', 'true');
    return url;
  },

  gapMs: 1000,
  resultsInBurst: 30,
  // Discord restricts a server that goes on calling a deleted webhook.
  goneStatuses: [401, 404, 410],
  refusalStatuses: [400, 413],
};
