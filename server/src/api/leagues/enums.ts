import { RESULT_RECORDS } from '../../leagues/figures/result-records.ts';
import type { DateOrder } from '../../leagues/import/dates.ts';
import type { CheckInStatus } from '../../leagues/nights/night-state.ts';
import type { Seating } from '../../leagues/nights/plan.ts';
import type { LogAction } from '../../leagues/results/log.ts';
import type { SeasonStatus } from '../../leagues/seasons.ts';
import type { MemberRole } from '../../leagues/snapshot/rows.ts';
import { enumType } from '../enums.ts';

export const LeagueRoleEnum = enumType<MemberRole>('LeagueRole', 'What a member may do.', {
  OWNER: 'An organiser who also appoints organisers and can delete the league. There is one.',
  ORGANISER: 'Runs people, seasons, nights and results, and has the controls of its games.',
  MEMBER: 'Sees the league and its games, and opens games for it.',
  VISITOR: 'Sat in on a game. They are in the standings, but cannot see a private league.',
});

export const SeasonStatusEnum = enumType<SeasonStatus>(
  'SeasonStatus',
  "Where a season stands today, in its league's time zone.",
  {
    UPCOMING: 'Its first day has not come.',
    RUNNING: 'Today is one of its days.',
    ENDED: 'Its last day is over.',
  },
);

// Each game adds its own values to these two.
export const RecordKindEnum = enumType(
  'LeagueRecordKind',
  'Which record it is.',
  Object.fromEntries(
    Object.entries(RESULT_RECORDS).map(([kind, rule]) => [kind, rule.explanation]),
  ),
);
export const BadgeKindEnum = enumType('LeagueBadgeKind', 'Which badge it is.', {});

export const LogActionEnum = enumType<LogAction>('LeagueLogAction', 'What was done.', {
  RECORDED: 'A result was typed in.',
  IMPORTED: 'A file of results was imported.',
  IMPORT_UNDONE: 'All that an import added was taken away.',
  CORRECTED: 'A result was changed.',
  VOIDED: 'A result stopped counting.',
  RESTORED: 'A void result counts again.',
  MERGED: 'Two members became one.',
  POINTS_ADJUSTED: 'Points were given or taken by hand.',
  POINTS_VOIDED: 'Points given by hand stopped counting.',
  POINTS_RESTORED: 'Void points count again.',
  TITLES_MERGED: 'Two titles became one.',
});

export const DateOrderEnum = enumType<DateOrder>(
  'DateOrder',
  'How to read a date such as 03/04/2027.',
  {
    DAY_FIRST: 'As the third of April.',
    MONTH_FIRST: 'As the fourth of March.',
  },
);

export const SeatingEnum = enumType<Seating>('Seating', 'How people are split into tables.', {
  BALANCED: 'So that the tables have about the same mean rating.',
  MIXED: 'So that people meet those they have met least, above all on this night.',
});

export const CheckInStatusEnum = enumType<CheckInStatus>(
  'CheckInStatus',
  'Where a check-in stands.',
  {
    WAITING: 'No organiser has answered yet.',
    APPROVED: 'The player plays as this member tonight.',
    DECLINED: 'An organiser said no, or approved another player for this member since.',
  },
);
