import type { WebhookFormat, WebhookOffReason, WebhookTopic } from '@/generated/graphql.ts';

export const formatNames: Readonly<Record<WebhookFormat, string>> = {
  DISCORD: 'Discord',
  SLACK: 'Slack',
  JSON: 'JSON',
};

export const topics: readonly { id: WebhookTopic; label: string; hint: string }[] = [
  {
    id: 'RESULTS',
    label: 'Results',
    hint: 'With corrections and voids. An import is one message.',
  },
  {
    id: 'NIGHT_UPCOMING',
    label: 'Reminders',
    hint: 'The day before, and if plans then change.',
  },
  { id: 'NIGHT_ENDED', label: 'Night scores', hint: 'When a night is ended, or the next morning.' },
  { id: 'CHAMPION', label: 'Champions', hint: 'When a season is won.' },
];

export const offReasons: Readonly<Record<WebhookOffReason, string | null>> = {
  BY_HAND: null,
  GONE: 'It was removed at the other end. Delete it, and add a new one.',
  FAILING: 'The receiver took nothing for days. Switch it on again once that is mended.',
  ORGANISER_LEFT:
    'Whoever set it up is no longer an organiser. Switch it on only if you know where it leads.',
  RESTORED: 'This server’s data was restored from a backup. Switch it on if it is still wanted.',
};

export const eventNames: Readonly<Record<string, string>> = {
  'result.recorded': 'Result',
  'result.corrected': 'Corrected result',
  'result.voided': 'Voided result',
  'result.restored': 'Restored result',
  'results.changed': 'Many results',
  'night.upcoming': 'Reminder',
  'night.moved': 'Night moved',
  'night.cancelled': 'Night cancelled',
  'night.ended': 'Night scores',
  'season.won': 'Champion',
  'webhook.test': 'Test',
};
