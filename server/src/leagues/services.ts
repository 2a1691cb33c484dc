import type { Database, Transaction } from '../db/database.ts';
import { LEAGUE_GAME_ENDED_TOPIC, type Live } from '../engine/runtime/live.ts';
import type { Cancel } from '../support/clock.ts';
import { Finals } from './finals/finals.ts';
import { Adjustments } from './adjustments/adjustments.ts';
import { PastImports } from './import/history.ts';
import { Leagues } from './leagues.ts';
import { Attendance } from './nights/attendance.ts';
import { CheckIns } from './nights/check-ins.ts';
import { NightStreams } from './nights/night-streams.ts';
import { Nights } from './nights/nights.ts';
import { type RoundParts, Rounds } from './nights/rounds.ts';
import { SeatAssigner } from './nights/seat-assigner.ts';
import { TableChanges } from './nights/table-changes.ts';
import { handOver } from './people/hand-over.ts';
import { Invites } from './people/invites.ts';
import { Members } from './people/members.ts';
import { Results } from './results/results.ts';
import { CalendarFeeds } from './schedule/calendar-feeds.ts';
import { Rsvps } from './schedule/rsvps.ts';
import { Schedule } from './schedule/schedule.ts';
import { NamedAwards } from './review/named-awards.ts';
import { Seasons } from './seasons.ts';
import type { SnapshotCache } from './snapshot/cache.ts';
import { LeagueTransactions } from './snapshot/transactions.ts';
import { Titles } from './titles/titles.ts';
import { Webhooks } from './webhooks/webhooks.ts';

export interface LeagueParts extends RoundParts {
  readonly database: Database;
  readonly cache: SnapshotCache;
  readonly live: Live;
}

export class LeagueServices extends Leagues {
  readonly members: Members;
  readonly invites: Invites;
  readonly seasons: Seasons;
  readonly namedAwards: NamedAwards;
  readonly results: Results;
  readonly adjustments: Adjustments;
  readonly pastImports: PastImports;
  readonly titles: Titles;
  readonly nights: Nights;
  readonly schedule: Schedule;
  readonly calendars: CalendarFeeds;
  readonly rsvps: Rsvps;
  readonly nightStreams: NightStreams;
  readonly attendance: Attendance;
  readonly checkIns: CheckIns;
  readonly tableChanges: TableChanges;
  readonly rounds: Rounds;
  readonly finals: Finals;
  readonly webhooks: Webhooks;

  constructor(private readonly parts: LeagueParts) {
    const { prisma, bus, clock, cache } = parts;
    super(new LeagueTransactions(prisma, bus, clock, cache));
    const { transactions } = this;
    this.members = new Members(transactions);
    this.invites = new Invites(transactions);
    this.seasons = new Seasons(transactions);
    this.namedAwards = new NamedAwards(transactions);
    this.results = new Results(transactions);
    this.adjustments = new Adjustments(transactions);
    this.pastImports = new PastImports(prisma);
    this.webhooks = new Webhooks(transactions, parts.database);
    this.titles = new Titles(transactions);
    this.nights = new Nights(transactions);
    this.schedule = new Schedule(transactions, this.nights);
    this.calendars = new CalendarFeeds(transactions);
    this.rsvps = new Rsvps(transactions);
    const seatAssigner = new SeatAssigner(this.nights, parts);
    this.nightStreams = new NightStreams(this.nights, parts);
    this.attendance = new Attendance(this.nights, seatAssigner, parts.games);
    this.checkIns = new CheckIns(this.nights, seatAssigner, this.nightStreams);
    this.tableChanges = new TableChanges(this.nights, seatAssigner, parts);
    parts.lobbies.beforeLeagueJoin = (caller, key) => this.tableChanges.welcome(caller, key);
    this.rounds = new Rounds(this.nights, seatAssigner, parts);
    this.finals = new Finals(transactions, this.nights, this.rounds, parts.games);
  }

  /** Makes results as games finish. Every read does that too, so a lost notice loses nothing. */
  start(): Cancel {
    const { bus, log } = this.parts;
    return bus.on(LEAGUE_GAME_ENDED_TOPIC, (leagueId) => {
      if (leagueId === null) return;
      this.transactions.cache.read(leagueId).catch((err: unknown) => {
        log.warn({ err, leagueId }, 'A finished game waits for the next read of its league');
      });
    });
  }

  /** For deleting an account. Call the returned function after the commit. */
  handOver(tx: Transaction, playerId: string, anonymousName: string): Promise<() => void> {
    return handOver(this.transactions, tx, playerId, anonymousName);
  }
}
