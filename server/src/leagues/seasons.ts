import type { Caller } from '../accounts/caller.ts';
import { checkRoomFor } from '../db/counted-limits.ts';
import { MAX_SEATS } from '../engine/rules/seats.ts';
import { newId } from '../support/ids.ts';
import { badInput, checkRange } from '../support/refusal.ts';
import { checkInstant, dayAt } from './calendar.ts';
import { finalOf } from './finals/progress.ts';
import { cleanTitle } from './leagues.ts';
import { MAX_NIGHTS, MAX_POINTS_FOR_A_PLACE, MAX_SEASONS } from './limits.ts';
import type { Season } from './snapshot/rows.ts';
import type { LeagueSnapshot } from './snapshot/snapshot.ts';
import {
  found,
  leagueOf,
  type LeagueTransactions,
  type Target,
  theLeague,
} from './snapshot/transactions.ts';
import type { LeagueView, Seen } from './snapshot/view.ts';
import { titleIdsOfSeason } from './titles/store.ts';

export interface SeasonDetails {
  readonly name: string;
  readonly startsOn: Date;
  readonly endsOn: Date;
  readonly pointsByPlace?: readonly number[] | null;
  readonly bestNights?: number | null;
  readonly titles?: readonly string[] | null;
}

export type SeasonStatus = 'UPCOMING' | 'RUNNING' | 'ENDED';

function checkPoints(points: readonly number[]): number[] {
  const refuse = (message: string): never => {
    throw badInput('pointsByPlace', message);
  };
  if (points.length < 1 || points.length > MAX_SEATS)
    refuse(`Give points for 1 to ${MAX_SEATS} places.`);
  for (const [index, value] of points.entries()) {
    if (!(value >= 0 && value <= MAX_POINTS_FOR_A_PLACE) || Number(value.toFixed(2)) !== value) {
      refuse(
        `Points run from 0 to ${MAX_POINTS_FOR_A_PLACE} with at most two decimals, unlike ${value}.`,
      );
    }
    if (value > (points[index - 1] ?? value)) {
      refuse(`Place ${index + 1} cannot score more than place ${index}.`);
    }
  }
  return [...points];
}

function checked(details: SeasonDetails): SeasonDetails & { pointsByPlace: number[] } {
  const { pointsByPlace, bestNights = null } = details;
  const name = cleanTitle(details.name);
  const startsOn = checkInstant('startsOn', details.startsOn);
  const endsOn = checkInstant('endsOn', details.endsOn);
  if (endsOn < startsOn) throw badInput('endsOn', 'A season cannot end before it starts.');
  if (bestNights !== null) checkRange('bestNights', bestNights, 1, MAX_NIGHTS);
  return {
    name,
    startsOn,
    endsOn,
    bestNights,
    pointsByPlace: pointsByPlace ? checkPoints(pointsByPlace) : [],
  };
}

function statusAt({ league }: LeagueSnapshot, season: Season, now: number): SeasonStatus {
  const today = dayAt(now, league.timeZone);
  return today < season.startsOn ? 'UPCOMING' : today > season.endsOn ? 'ENDED' : 'RUNNING';
}

/** The winners of its final, or with no final rank 1 once it has ended. Empty until that is settled. */
export async function championIdsOf(
  snapshot: LeagueSnapshot,
  season: Season,
  now: number,
): Promise<readonly string[]> {
  const final = finalOf(snapshot, season);
  if (final) return final.championIds;
  if (statusAt(snapshot, season, now) !== 'ENDED') return [];
  const standings = await snapshot.figures.standings({ period: season });
  return standings.filter(({ rank }) => rank === 1).map(({ memberId }) => memberId);
}

export class Seasons {
  constructor(private readonly transactions: LeagueTransactions) {}

  async create(
    caller: Caller | null,
    leagueId: string,
    details: SeasonDetails,
  ): Promise<Seen<Season>> {
    const id = newId();
    const { view } = await this.transactions.organise(
      caller,
      theLeague(leagueId),
      async (change) => {
        const { tx, snapshot, revise } = change;
        const titleIds = await titleIdsOfSeason(change, details.titles);
        const data = { ...checked(details), titleIds, id, leagueId };
        checkRoomFor('seasons in a league', snapshot.seasons.length + 1, MAX_SEASONS);
        revise();
        return tx.season.create({ data });
      },
    );
    return this.seen(view, id);
  }

  async update(caller: Caller | null, id: string, details: SeasonDetails): Promise<Seen<Season>> {
    const { view } = await this.transactions.organise(
      caller,
      await this.target(id),
      async (change) => {
        const titleIds = await titleIdsOfSeason(change, details.titles);
        change.revise();
        return change.tx.season.updateMany({
          where: { id },
          data: { ...checked(details), titleIds },
        });
      },
    );
    return this.seen(view, id);
  }

  /** Its results stay, as they belong to days and not to seasons. */
  async delete(caller: Caller | null, id: string): Promise<LeagueView> {
    const { view } = await this.transactions.organise(
      caller,
      await this.target(id),
      ({ tx, revise }) => {
        revise();
        return tx.season.deleteMany({ where: { id } });
      },
    );
    return view;
  }

  statusOf({ view, it }: Seen<Season>): SeasonStatus {
    return statusAt(view.snapshot, it, this.transactions.clock.now());
  }

  championsOf({ view, it }: Seen<Season>): Promise<readonly string[]> {
    return championIdsOf(view.snapshot, it, this.transactions.clock.now());
  }

  private seen(view: LeagueView, id: string): Seen<Season> {
    return { view, it: found(view.snapshot.season(id), 'season') };
  }

  private target(id: string): Promise<Target> {
    return leagueOf(this.transactions.prisma.season.findUnique({ where: { id } }), 'season', 'id');
  }
}
