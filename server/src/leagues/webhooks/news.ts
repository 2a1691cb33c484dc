// Turns a queued event into what is said of it. Every field is named here, so no code can slip out.
import { DateTime } from 'luxon';
import { counted } from '../../support/text.ts';
import { dayAt } from '../calendar.ts';
import { sidesOf } from '../figures/sides.ts';
import type { Standing } from '../figures/standings.ts';
import type { Day, Place } from '../figures/types.ts';
import type { Nights } from '../nights/nights.ts';
import { startOf } from '../schedule/start-time.ts';
import { championIdsOf } from '../seasons.ts';
import type { LeagueSnapshot, Result } from '../snapshot/snapshot.ts';
import { LeagueView } from '../snapshot/view.ts';
import { areSameChampions, isSamePlan } from './announcements.ts';
import { reminderTime } from './dated-events.ts';
import {
  type ChampionEvent,
  COUNTED_ACTIONS,
  type LeagueEvent,
  type News,
  type NightPlan,
  type PlanEvent,
  type ResultCounts,
} from './events.ts';

const STANDINGS_LISTED = 10;

export type Description = Pick<News, 'data' | 'title' | 'lines'>;

export interface Sources {
  readonly snapshot: LeagueSnapshot;
  readonly nights: Nights;
  readonly now: number;
}

const RESULT_TITLES = {
  'result.recorded': 'Result',
  'result.corrected': 'Corrected result',
  'result.voided': 'Voided result',
  'result.restored': 'Restored result',
};

const PLAN_TITLES = {
  'night.upcoming': 'Game night is coming up',
  'night.moved': 'Game night has moved',
  'night.cancelled': 'Game night is cancelled',
};

const listFormat = new Intl.ListFormat('en-GB');
const ordinalRules = new Intl.PluralRules('en', { type: 'ordinal' });
const ORDINAL_ENDINGS: Readonly<Record<string, string>> = { one: 'st', two: 'nd', few: 'rd' };

function ordinal(place: number): string {
  return `${place}${ORDINAL_ENDINGS[ordinalRules.select(place)] ?? 'th'}`;
}

function dayInWords(day: Day): string {
  return DateTime.fromISO(day, { zone: 'UTC', locale: 'en' }).toFormat('cccc d LLLL yyyy');
}

function memberData({ roster }: LeagueSnapshot, memberId: string): { id: string; name: string } {
  const { id, name } = roster.get(memberId);
  return { id, name };
}

function namesOf({ roster }: LeagueSnapshot, memberIds: readonly string[]): string {
  return listFormat.format(memberIds.map((id) => roster.get(id).name));
}

function sideInWords(
  snapshot: LeagueSnapshot,
  { isWon }: Result,
  side: [Place, ...Place[]],
): string {
  const [{ place, team, score }] = side;
  const names = namesOf(
    snapshot,
    side.map(({ memberId }) => memberId),
  );
  const outcome = isWon === null ? ordinal(place) : isWon ? 'Won' : 'Lost';
  const isOneScore = score !== undefined && side.every((each) => each.score === score);
  return `${outcome}: ${team === undefined ? names : `${team} (${names})`}${isOneScore ? `, with ${score}` : ''}`;
}

function ofResult({ snapshot }: Sources, result: Result, heading: string): Description {
  const { id, kind, day, round, table, isWon, isFinal, places, stored } = result;
  const { nightId, gameId, isVoid, wasTimeCalled, wasPlayerRemoved } = stored;
  const title = snapshot.titles.get(result.titleId).name;
  const occasion = [
    dayInWords(day),
    round && `round ${round}`,
    table && `table ${table}`,
    isFinal && 'part of the final',
  ];
  return {
    data: {
      result: {
        id,
        kind,
        title,
        date: day,
        playedAt: new Date(result.playedAt),
        nightId,
        round,
        table,
        gameId,
        isWon,
        isFinal,
        isVoid,
        wasTimeCalled,
        wasPlayerRemoved,
        places: places.map(({ memberId, place, team = null, score = null }) => ({
          member: memberData(snapshot, memberId),
          place,
          team,
          score,
        })),
      },
    },
    title: `${heading}: ${title}`,
    lines: [
      occasion.filter(Boolean).join(', '),
      ...sidesOf(places, isWon !== null).map((side) => sideInWords(snapshot, result, side)),
    ],
  };
}

function ofMany(counts: ResultCounts): Description {
  const lines = COUNTED_ACTIONS.filter((action) => counts[action] > 0).map(
    (action) => `${counted(counts[action], 'result')} ${action}`,
  );
  return { data: { counts }, title: 'Results have changed', lines };
}

function leadersOf(
  snapshot: LeagueSnapshot,
  all: readonly Standing[],
): { standings: object[]; lines: string[] } {
  const leaders = all.slice(0, STANDINGS_LISTED);
  return {
    standings: leaders.map(({ memberId, rank, points, wins, played }) => ({
      member: memberData(snapshot, memberId),
      rank,
      points,
      wins,
      played,
    })),
    lines: leaders.map(({ memberId, rank, points }) => {
      const score = counted(Number(points.toFixed(2)), 'point');
      return `${ordinal(rank)}: ${snapshot.roster.get(memberId).name}, ${score}`;
    }),
  };
}

function nightData({ league }: LeagueSnapshot, night: NightPlan): object {
  const { id, date, startTime, place } = night;
  const start = startOf(night, league.timeZone);
  return { id, date, startTime, startsAt: start === null ? null : new Date(start), place };
}

function stillHolds({ snapshot, now }: Sources, { type, subject }: PlanEvent): boolean {
  const { timeZone } = snapshot.league;
  if (type === 'night.cancelled') return subject.date >= dayAt(now, timeZone);
  const night = snapshot.night(subject.id);
  return !!night && isSamePlan(subject, night) && now < reminderTime(night, timeZone).until;
}

function ofPlan({ snapshot }: Sources, { type, subject }: PlanEvent): Description {
  const { date, startTime, place } = subject;
  return {
    data: { night: nightData(snapshot, subject) },
    title: PLAN_TITLES[type],
    lines: [
      `When: ${dayInWords(date)}${startTime === null ? '' : ` at ${startTime}`}`,
      ...(place === null ? [] : [`Where: ${place}`]),
    ],
  };
}

async function ofEnded({ snapshot, nights }: Sources, id: string): Promise<Description | null> {
  const night = snapshot.night(id);
  const resultCount = night ? snapshot.resultsOn(night.date).length : 0;
  if (!night || resultCount === 0) return null;
  const all = await nights.scoreboardOf({ view: new LeagueView(snapshot, null), it: night });
  const { standings, lines } = leadersOf(snapshot, all);
  const turnout = `${counted(resultCount, 'game')}, ${counted(all.length, 'player')}`;
  return {
    data: { night: nightData(snapshot, night), resultCount, standings },
    title: 'Game night is over',
    lines: [`${dayInWords(night.date)}: ${turnout}`, ...lines],
  };
}

async function ofWon(
  { snapshot, now }: Sources,
  { subject }: ChampionEvent,
): Promise<Description | null> {
  const season = snapshot.season(subject.id);
  if (!season) return null;
  const championIds = await championIdsOf(snapshot, season, now);
  if (!areSameChampions(snapshot, subject.championIds, championIds)) return null;
  const { standings, lines } = leadersOf(
    snapshot,
    await snapshot.figures.standings({ period: season }),
  );
  const { id, name, startsOn, endsOn } = season;
  const champions = championIds.map((memberId) => memberData(snapshot, memberId));
  const [has, label] =
    champions.length === 1 ? ['a champion', 'Champion'] : ['champions', 'Champions'];
  return {
    data: { season: { id, name, startsOn, endsOn }, champions, standings },
    title: `${name} has ${has}`,
    lines: [`${label}: ${namesOf(snapshot, championIds)}`, '', 'The standings', ...lines],
  };
}

/** As the league stands now. Null if what the event was about is gone, past or no longer so. */
export async function describe(event: LeagueEvent, sources: Sources): Promise<Description | null> {
  const { snapshot } = sources;
  switch (event.type) {
    case 'webhook.test':
      return { data: {}, title: 'A test from Recall Night', lines: ['This webhook works.'] };
    case 'results.changed':
      return ofMany(event.subject);
    case 'night.upcoming':
    case 'night.moved':
    case 'night.cancelled':
      return stillHolds(sources, event) ? ofPlan(sources, event) : null;
    case 'night.ended':
      return ofEnded(sources, event.subject.id);
    case 'season.won':
      return ofWon(sources, event);
    default: {
      const result = snapshot.result(event.subject.id);
      return result ? ofResult(sources, result, RESULT_TITLES[event.type]) : null;
    }
  }
}
