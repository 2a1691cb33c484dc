import type { Bus } from '../db/bus.ts';
import type { PrismaClient, Transaction } from '../db/database.ts';
import type { Lobbies } from '../games/lobbies.ts';
import { LEAGUE_GAME_ENDED_TOPIC, type Live } from '../live/live.ts';
import type { Random } from '../rules/random.ts';
import type { Cancel, Clock } from '../support/clock.ts';
import type { Log } from '../support/log.ts';
import { Desk } from './book/desk.ts';
import { Library } from './book/library.ts';
import { Leagues } from './leagues.ts';
import { CheckIns } from './nights/check-ins.ts';
import { Nights } from './nights/nights.ts';
import { Rounds } from './nights/rounds.ts';
import { Usher } from './nights/usher.ts';
import { handOver } from './people/hand-over.ts';
import { Invites } from './people/invites.ts';
import { Members } from './people/members.ts';
import { Results } from './results/results.ts';
import { Seasons } from './seasons.ts';

export interface LeagueParts {
  readonly prisma: PrismaClient;
  readonly bus: Bus;
  readonly clock: Clock;
  readonly random: Random;
  readonly log: Log;
  readonly live: Live;
  readonly lobbies: Lobbies;
}

export class LeagueServices extends Leagues {
  readonly members: Members;
  readonly invites: Invites;
  readonly seasons: Seasons;
  readonly results: Results;
  readonly nights: Nights;
  readonly checkIns: CheckIns;
  readonly rounds: Rounds;

  constructor(private readonly parts: LeagueParts) {
    const { prisma, bus, clock, random, live, lobbies } = parts;
    super(new Desk(prisma, bus, clock, new Library(prisma, bus)));
    const { desk } = this;
    this.members = new Members(desk);
    this.invites = new Invites(desk);
    this.seasons = new Seasons(desk);
    this.results = new Results(desk);
    this.nights = new Nights(desk);
    const usher = new Usher(desk, this.nights, live, lobbies);
    this.checkIns = new CheckIns(this.nights, usher);
    this.rounds = new Rounds(this.nights, usher, lobbies, random);
  }

  /** Makes results as games finish. Every read does that too, so a lost notice loses nothing. */
  start(): Cancel {
    const { bus, log } = this.parts;
    return bus.on(LEAGUE_GAME_ENDED_TOPIC, (leagueId) => {
      if (leagueId === null) return;
      this.desk.library.read(leagueId).catch((err: unknown) => {
        log.warn({ err, leagueId }, 'A finished game waits for the next read of its league');
      });
    });
  }

  /** For deleting an account. Call the returned function after the commit. */
  handOver(tx: Transaction, playerId: string, anonymousName: string): Promise<() => void> {
    return handOver(this.desk, tx, playerId, anonymousName);
  }
}
