import { hostOf } from '../addresses.ts';
import { breakMentions, fitLines, type Format } from './format.ts';

const HEADER_LENGTH = 150;
const SECTION_LENGTH = 3000;

/** Slack writes mentions and links between angle brackets. Chats that copy its format take a bare @. */
function escape(text: string): string {
  return breakMentions(text)
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replaceAll('>', '&gt;');
}

function plain(text: string): object {
  return { type: 'plain_text', text, emoji: false };
}

function section(text: string): object {
  return { type: 'section', text: plain(text) };
}

export const slack: Format = {
  recognises: (url) =>
    /^hooks\.slack(-gov)?\.com$/.test(hostOf(url)) && url.pathname.startsWith('/services/'),

  bodyOf({ title, lines, league }) {
    const head = escape(title);
    const link = league.url === null ? [] : [{ type: 'mrkdwn', text: `<${league.url}|Open>` }];
    return {
      // For notifications.
      text: head,
      mrkdwn: false,
      parse: 'none',
      unfurl_links: false,
      blocks: [
        head.length <= HEADER_LENGTH ? { type: 'header', text: plain(head) } : section(head),
        ...(lines.length > 0 ? [section(fitLines(lines.map(escape), SECTION_LENGTH))] : []),
        { type: 'context', elements: [plain(escape(league.name)), ...link] },
      ],
    };
  },

  gapMs: 1000,
  resultsInBurst: 30,
  goneStatuses: [404, 410],
  refusalStatuses: [400, 403, 413],
};
