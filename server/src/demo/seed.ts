import type { Caller } from '../accounts/caller.ts';
import { Operator } from '../admin/operator.ts';
import { dayAt, instantOf } from '../leagues/calendar.ts';
import { latestRound } from '../leagues/nights/night-state.ts';
import { type Environment, type Services, withServices } from '../services.ts';
import type { Cancel, Clock } from '../support/clock.ts';
import { itemAt, pick, shuffled } from '../support/random.ts';
import { UserError } from '../support/user-error.ts';
import {
  DECKS,
  DEMO_LEAGUE,
  DEMO_USERNAME,
  OWNER_STRENGTH,
  PLACES,
  REGULARS,
  ROUND_SETTINGS,
  ROUNDS,
  TYPED_IN_KIND,
} from './cast.ts';
import { otherGamesOf } from './other-games.ts';
import { playOut } from './play-out.ts';

const HOUR_MS = 60 * 60 * 1000;
const START_TIME = '19:00';
const DAY_MS = 24 * HOUR_MS;
const WEEKS = 10;

export interface Seeded {
  readonly leagueId: string;
  readonly username: string;
  readonly password: string;
  readonly resultCount: number;
}

/** Shows whatever time it is set to, and runs no timers. */
class StoppedClock implements Clock {
  constructor(public time: number) {}

  now(): number {
    return this.time;
  }

  caughtUpTo(): number {
    return this.time;
  }

  after(): Cancel {
    return () => undefined;
  }

  every(): Cancel {
    return this.after();
  }
}

async function refuseUnlessEmpty({ prisma, accounts }: Services): Promise<void> {
  const held = {
    leagues: await prisma.league.count(),
    games: await prisma.game.count(),
    decks: await prisma.deck.count({ where: { ownerId: { not: null } } }),
    [`an account called ${DEMO_USERNAME}`]: await accounts.findByUsername(DEMO_USERNAME),
  };
  const [what] = Object.entries(held).find(([, isHeld]) => isHeld) ?? [];
  if (what) {
    throw new UserError(
      `The demo only fills an empty server, and this one has ${what}. Give it a new --data-dir.`,
    );
  }
}

/** Acts out weeks of a league through the same services that the API calls. */
class Seeder {
  private readonly timeZone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  private readonly today: number;
  private readonly memberIds: string[] = [];
  private readonly deckIds: string[] = [];
  private leagueId = '';

  constructor(
    private readonly services: Services,
    private readonly clock: StoppedClock,
    private readonly owner: Caller,
    private readonly realNow: number,
    private readonly weeks: number,
  ) {
    this.today = Date.parse(dayAt(realNow, this.timeZone));
  }

  async run(): Promise<{ leagueId: string; resultCount: number }> {
    const { services, owner } = this;
    await this.makeDecks();
    await this.makeLeague();
    for (let weeksAgo = this.weeks; weeksAgo > 0; weeksAgo--) await this.playNight(weeksAgo);
    await this.typeInResults();
    this.clock.time = this.realNow;
    await this.planNight(0);
    await services.leagues.schedule.create(owner, {
      leagueId: this.leagueId,
      date: this.date(-1),
      startTime: START_TIME,
      place: PLACES[0],
      repeat: { every: 'WEEK', until: this.date(-6) },
    });
    const view = await services.leagues.update(owner, this.leagueId, { isPublic: true });
    return { leagueId: this.leagueId, resultCount: view.snapshot.figures.history.length };
  }

  private date(weeksAgo: number, daysLater = 0): Date {
    return new Date(this.today + (daysLater - 7 * weeksAgo) * DAY_MS);
  }

  private async makeDecks(): Promise<void> {
    for (const [name, prompts] of Object.entries(DECKS)) {
      const cards = prompts.map(([blue, purple]) => ({ blue, purple }));
      const deck = {
        name,
        cards,
        description: 'Made up for the demo.',
        visibility: 'PUBLIC' as const,
      };
      this.deckIds.push((await this.services.deckEditing.create(this.owner, deck)).id);
    }
  }

  private async makeLeague(): Promise<void> {
    const { owner } = this;
    const { leagues, accounts } = this.services;
    const { snapshot } = await leagues.create(owner, DEMO_LEAGUE, this.timeZone, true);
    const leagueId = (this.leagueId = snapshot.league.id);
    const { code } = await leagues.invites.create(owner, leagueId);
    this.memberIds.push(...snapshot.roster.all.map(({ id }) => id));
    for (const name of Object.keys(REGULARS)) {
      const guest = await callerWith(this.services, (await accounts.signInAsGuest(name)).token);
      this.memberIds.push((await leagues.invites.accept(guest, { code })).it.id);
    }
    const weeksOfThisSeason = Math.round(0.6 * this.weeks);
    await leagues.seasons.create(owner, leagueId, {
      name: 'Warm-up season',
      startsOn: this.date(this.weeks),
      endsOn: this.date(weeksOfThisSeason, -1),
      pointsByPlace: [10, 6, 3, 1],
      bestNights: 3,
    });
    const thisSeason = { startsOn: this.date(weeksOfThisSeason), endsOn: this.date(-6) };
    await leagues.seasons.create(owner, leagueId, { name: 'Season one', ...thisSeason });
  }

  private async planNight(weeksAgo: number): Promise<string> {
    const { leagues, random } = this.services;
    const { it } = await leagues.schedule.create(this.owner, {
      leagueId: this.leagueId,
      date: this.date(weeksAgo),
      startTime: START_TIME,
      place: pick(random, PLACES),
    });
    const present = shuffled(random, this.memberIds).slice(random(3));
    await leagues.attendance.set(this.owner, it.id, present, true);
    this.clock.time = Math.min(this.realNow, instantOf(it.date, START_TIME, this.timeZone));
    return it.id;
  }

  private async playNight(weeksAgo: number): Promise<void> {
    const { services, owner } = this;
    const { rounds, nights } = services.leagues;
    const nightId = await this.planNight(weeksAgo);
    for (const kind of ROUNDS) {
      const deckId = pick(services.random, [null, ...this.deckIds]);
      const settings = { ...ROUND_SETTINGS, deckId };
      await rounds.open(owner, { nightId, kind, settings, seating: 'MIXED', tableSize: 5 });
      const night = await rounds.start(owner, nightId);
      for (const { game } of latestRound(await nights.stateOf(night))) {
        if (game) await playOut(services, game.id, (name) => REGULARS[name] ?? OWNER_STRENGTH);
      }
      this.clock.time += HOUR_MS;
    }
    await this.typeInOtherGames(nightId, weeksAgo);
  }

  private async typeInOtherGames(nightId: string, weeksAgo: number): Promise<void> {
    const { owner, leagueId, clock } = this;
    const { leagues, prisma, random } = this.services;
    const { attendeeIds } = await prisma.night.findUniqueOrThrow({ where: { id: nightId } });
    const occasion = { leagueId, nightId, playedAt: new Date(clock.now()) };
    for (const game of otherGamesOf(random, attendeeIds, weeksAgo))
      await leagues.results.record(owner, { ...occasion, ...game });
  }

  /** So that the log, and a name that is still free to claim, have something to show. */
  private async typeInResults(): Promise<void> {
    const { owner, leagueId, memberIds, clock } = this;
    const { results, members } = this.services.leagues;
    const newcomer = (await members.add(owner, leagueId, 'Jun')).it.id;
    const ids = [newcomer, itemAt(memberIds, 1), itemAt(memberIds, 2)];
    const placed = (order: string[]): { memberId: string; place: number }[] =>
      order.map((memberId, index) => ({ memberId, place: index + 1 }));
    const game = {
      leagueId,
      kind: TYPED_IN_KIND,
      playedAt: new Date(clock.now()),
      places: placed(ids),
    };
    const [first, enteredTwice] = [
      await results.record(owner, game),
      await results.record(owner, game),
    ];
    await results.setVoid(owner, enteredTwice.it.id, true);
    await results.correct(owner, first.it.id, { places: placed(ids.toReversed()) });
  }
}

async function callerWith({ tokens }: Services, token: string): Promise<Caller> {
  const caller = await tokens.authenticate(`Bearer ${token}`);
  if (!caller) throw new Error('A new token was not accepted.');
  return caller;
}

/** Fills an empty server with a league, decks, and weeks of games that bots really play. */
export function seedDemo(environment: Environment, weeks = WEEKS): Promise<Seeded> {
  const realNow = environment.clock.now();
  const clock = new StoppedClock(realNow - (7 * weeks + 1) * DAY_MS);
  return withServices({ ...environment, clock }, async (services) => {
    await refuseUnlessEmpty(services);
    await services.decks.prepare();
    const password = await new Operator(services).createAccount(DEMO_USERNAME);
    const owner = await callerWith(
      services,
      (await services.accounts.signIn(DEMO_USERNAME, password)).token,
    );
    const seeded = await new Seeder(services, clock, owner, realNow, weeks).run();
    await services.tokens.revoke(owner);
    return { ...seeded, username: DEMO_USERNAME, password };
  });
}
