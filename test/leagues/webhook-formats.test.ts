import { expect, test } from '@jest/globals';
import { isPublicAddress } from '../../server/src/leagues/webhooks/addresses.ts';
import { formatNamed, recogniseFormat } from '../../server/src/leagues/webhooks/formats/index.ts';
import { verdictOn } from '../../server/src/leagues/webhooks/verdict.ts';

const bodyOf = (format, { title = 'Result', lines = [], name = 'Club', url = null }) =>
  formatNamed(format).bodyOf({ title, lines, league: { name, url } });

test.each([
  ['https://discord.com/api/webhooks/1234/a_B-c', 'DISCORD'],
  ['https://canary.discordapp.com/api/v10/webhooks/1234/abc?thread_id=5', 'DISCORD'],
  ['https://hooks.slack.com/services/T0/B0/abc', 'SLACK'],
  ['https://discord.com.club.test/api/webhooks/1234/abc', 'JSON'],
  ['https://club.test/hooks.slack.com/services/T0', 'JSON'],
])('%s is taken for %s', (url, format) => {
  expect(recogniseFormat(new URL(url))).toBe(format);
});

test.each(['api', 'api/v6'])(
  'Discord’s /%s is called in the version that gives waits in seconds',
  (api) => {
    const pasted = new URL(`https://discord.com/${api}/webhooks/1/a?thread_id=5`);
    expect(formatNamed('DISCORD').targetOf(pasted).href).toBe(
      'https://discord.com/api/v10/webhooks/1/a?thread_id=5&wait=true',
    );
  },
);

test('a message that Slack forbids is not tried again', () => {
  const answer = { status: 403, headers: {}, body: '' };
  expect(verdictOn(answer, formatNamed('SLACK'), 0).outcome).toBe('REFUSED');
});

test('only addresses of the internet at large are public', () => {
  const others = `0.0.0.0 10.1.2.3 100.64.0.1 127.0.0.2 169.254.1.1 172.31.0.1 192.168.1.1 198.18.0.1
    224.0.0.1 240.0.0.1 255.255.255.255 :: ::1 ::10.0.0.1 ::ffff:127.0.0.1 64:ff9b::a00:1 64:ff9b:1::1
    2002:a00:1:: 2001::1 fc00::1 fe80::1%eth0 fec0::1 ff02::1 nonsense`;
  expect(others.split(/\s+/).filter(isPublicAddress)).toEqual([]);
  const open = ['93.184.215.14', '172.32.0.1', '2606:2800::1', '64:ff9b::5db8:d70e'];
  expect(open.filter(isPublicAddress)).toEqual(open);
});

test.each([
  ['@everyone', '@\u200Beveryone'],
  ['<@&123> <#4>', '\\<@\u200B&123\\> \\<\\#4\\>'],
  ['*a* _b_ ~c~ `d` ||e|| \\', '\\*a\\* \\_b\\_ \\~c\\~ \\`d\\` \\|\\|e\\|\\| \\\\'],
  ['[x](https://a.test) :tada:', '\\[x\\](https\\://a\\.test) \\:tada:'],
  ['- one', '\\- one'],
  ['1. one', '1\\. one'],
  ['Anne-Marie, 2.5 at 19:30', 'Anne-Marie, 2.5 at 19:30'],
])('in Discord, %s stays text', (text, escaped) => {
  expect(bodyOf('DISCORD', { title: text, lines: [text], name: text })).toMatchObject({
    content: `**${escaped}**\n${escaped}\n-# ${escaped}`,
    allowed_mentions: { parse: [] },
  });
});

test('in Slack, names are only ever plain text, with no angle bracket', () => {
  const name = '<!channel> *R&D* @here';
  const text = '&lt;!channel&gt; *R&amp;D* @\u200Bhere';
  const plain = { type: 'plain_text', text, emoji: false };
  expect(
    bodyOf('SLACK', { title: name, lines: [name], name, url: 'https://club.test/' }),
  ).toMatchObject({
    text,
    mrkdwn: false,
    blocks: [
      { type: 'header', text: plain },
      { type: 'section', text: plain },
      { type: 'context', elements: [plain, { text: '<https://club.test/|Open>' }] },
    ],
  });
});

test('the longest message fits each chat, and counts the lines that it leaves out', () => {
  const longest = {
    title: '<'.repeat(100),
    name: '<'.repeat(80),
    lines: Array(31).fill('<'.repeat(70)),
  };
  const { content } = bodyOf('DISCORD', longest);
  expect(content.length).toBeLessThanOrEqual(2000);
  expect(content).toContain('… and 20 more');
  const [head, body] = bodyOf('SLACK', longest).blocks;
  expect(head.type).toBe('section');
  expect(body.text.text.length).toBeLessThanOrEqual(3000);
  expect(body.text.text).toContain('… and 21 more');
});

test.each([
  [204, { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset-after': '2.5' }, 2500],
  [204, { 'x-ratelimit-remaining': '4', 'x-ratelimit-reset-after': '2.5' }, 1000],
  [503, { 'retry-after': 'Thu, 01 Jan 1970 00:02:00 GMT' }, 120_000],
  [429, { 'retry-after': 'soon' }, 1000],
  [429, { 'retry-after': '9999999999' }, 86_400_000],
])('after %i with %j, a chat is left alone for %i ms', (status, headers, restMs) => {
  expect(verdictOn({ status, headers, body: 'null' }, formatNamed('DISCORD'), 0).restMs).toBe(
    restMs,
  );
});
