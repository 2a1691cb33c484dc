import type { PromptFlagReason } from '@/generated/graphql.ts';

export const FLAG_REASONS: readonly (readonly [PromptFlagReason, string])[] = [
  ['UNCLEAR', 'unclear'],
  ['UNSUITABLE', 'unsuitable'],
  ['DULL', 'dull'],
  ['MISTAKE', 'mistyped'],
];
