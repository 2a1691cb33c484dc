import type { Caller } from '../../accounts/caller.ts';
import { GAME_STATUS_TOPIC } from '../../live/live.ts';
import { badInput, notFound, Refusal } from '../../rules/refusal.ts';
import { cleanText, MAX_TITLE_LENGTH } from '../../rules/text.ts';
import { batchedBy } from '../../support/batched.ts';
import { Channel, mapStream } from '../../support/channel.ts';
import { newId } from '../../support/ids.ts';
import type { Page, PageRequest } from '../../support/pages.ts';
import type { Book } from '../book/book.ts';
import {
  type Change,
  checkRoomFor,
  type Desk,
  found,
  leagueOf,
  type Target,
  theLeague,
} from '../book/desk.ts';
import { LEAGUE_TOPIC } from '../book/library.ts';
import { pageOf } from '../book/memory-pages.ts';
import type { Night } from '../book/rows.ts';
import { LeagueView, type Seen } from '../book/view.ts';
import { checkInstant, dayAt, dayOfDate } from '../calendar.ts';
import type { Standing } from '../figures/standings.ts';
import { ifGiven } from '../leagues.ts';
import { MAX_NIGHTS } from '../limits.ts';
import { memberGiven } from '../people/members.ts';
import { type Evening, knownTo, readEvenings } from './evening.ts';

/** One or the other. */
export interface NightAddress {
  readonly id?: string | null;
  readonly code?: string | null;
}

export interface NightChanges {
  readonly date?: Date | null;
  /** Null clears it. */
  readonly place?: string | null;
  readonly renewCode?: boolean | null;
}

export interface NightChange extends Change {
  readonly night: Night;
  readonly evening: Evening;
}

const DAY_MS = 24 * 60 * 60 * 1000;

function cleanPlace(place: string | null): string | null {
  return cleanText('place', place ?? '', { maxLength: MAX_TITLE_LENGTH, mayBeEmpty: true }) || null;
}

function checkFreeDate(book: Book, date: Date, ownId?: string): Date {
  const other = book.nightOn(dayOfDate(checkInstant('date', date)));
  if (other && other.id !== ownId) {
    throw new Refusal('CONFLICT', `The league already has a night on ${other.date}.`, {
      field: 'date',
    });
  }
  return date;
}

export async function markPresent(
  { tx, book, evening }: NightChange,
  memberIds: readonly string[],
  isPresent: boolean,
): Promise<void> {
  const named = new Set(book.roster.getAll(memberIds));
  const others = book.roster.getAll(evening.attendeeIds).filter((member) => !named.has(member));
  const attendeeIds = [...others, ...(isPresent ? named : [])].map(({ id }) => id);
  await tx.night.update({ where: { id: evening.id }, data: { attendeeIds } });
}

export class Nights {
  constructor(private readonly desk: Desk) {}

  /** A night shows to the league's members, and to whoever has its code while that works. */
  async find(
    caller: Caller | null,
    { id = null, code = null }: NightAddress,
  ): Promise<Seen<Night> | null> {
    if ((id === null) === (code === null))
      throw badInput('id', 'Give either the night’s id or its code.');
    const where = id === null ? { code: code ?? '' } : { id };
    const row = await this.desk.prisma.night.findUnique({
      where,
      select: { id: true, leagueId: true },
    });
    const book = row && (await this.desk.library.read(row.leagueId));
    const it = book?.night(row?.id ?? null);
    if (!book || !it) return null;
    const night = { view: new LeagueView(book, caller), it };
    return night.view.isMember || (code !== null && this.codeOf(night) === code) ? night : null;
  }

  list(view: LeagueView, request: PageRequest): Promise<Page<Seen<Night>>> {
    const nights = view.isMember ? view.book.nights : [];
    return pageOf(view, nights, ({ id, date }) => ({ id, at: Date.parse(date) }), request);
  }

  /** The code stops working at the end of the day after the night. */
  codeOf({ view, it }: Seen<Night>): string | null {
    const yesterday = dayAt(this.desk.clock.now() - DAY_MS, view.book.league.timeZone);
    return it.date >= yesterday ? it.code : null;
  }

  async eveningOf({ view, it: { id } }: Seen<Night>): Promise<Evening> {
    const evening = await this.loadEvening(id);
    return knownTo(view.book.roster, evening ?? { id, attendeeIds: [], checkIns: [], tables: [] });
  }

  /** Scored as in the latest season that holds the night. */
  scoreboardOf({ view: { book }, it: { date } }: Seen<Night>): Promise<readonly Standing[]> {
    const season = book.seasons.find(({ startsOn, endsOn }) => startsOn <= date && date <= endsOn);
    const pointsByPlace = season?.pointsByPlace ?? null;
    return book.figures.standings({
      period: { startsOn: date, endsOn: date, pointsByPlace, bestNights: null },
    });
  }

  /** The night now and after every change. It ends when the caller can no longer see the night. */
  async follow(caller: Caller | null, address: NightAddress): Promise<AsyncIterable<Seen<Night>>> {
    const first = await this.find(caller, address);
    if (!first) throw notFound('night');
    let gameIds = new Set<string | null | undefined>();
    let isWoken = false;
    // However many notices come while a message is being made, one more message answers them.
    const wake = (): void => {
      if (!isWoken) notices.push(null);
      isWoken = true;
    };
    const stops = [
      this.desk.bus.onKey(LEAGUE_TOPIC, first.view.book.league.id, wake),
      this.desk.bus.on(GAME_STATUS_TOPIC, (gameId) => void (gameIds.has(gameId) && wake())),
    ];
    const notices = new Channel<null>(() => stops.forEach((stop) => stop()));
    wake();
    return mapStream(notices, async () => {
      isWoken = false;
      const night = await this.find(caller, address);
      if (night)
        gameIds = new Set((await this.eveningOf(night)).tables.map(({ game }) => game?.id));
      else await notices.return();
      return night;
    });
  }

  async create(
    caller: Caller | null,
    leagueId: string,
    date: Date,
    place: string | null,
  ): Promise<Seen<Night>> {
    const id = newId();
    const { view } = await this.desk.change(
      caller,
      theLeague(leagueId),
      'ORGANISER',
      ({ tx, book, revise }) => {
        const data = {
          id,
          leagueId,
          date: checkFreeDate(book, date),
          place: cleanPlace(place),
          code: newId(),
        };
        checkRoomFor('nights in a league', book.nights.length + 1, MAX_NIGHTS);
        revise();
        return tx.night.create({ data });
      },
    );
    return { view, it: found(view.book.night(id), 'night') };
  }

  update(
    caller: Caller | null,
    id: string,
    { date, place, renewCode }: NightChanges,
  ): Promise<Seen<Night>> {
    return this.change(caller, id, 'id', ({ tx, book, revise }) => {
      revise();
      const data = {
        date: ifGiven(date, (given) => checkFreeDate(book, given, id)),
        place: place === undefined ? undefined : cleanPlace(place),
        code: renewCode ? newId() : undefined,
      };
      return tx.night.update({ where: { id }, data });
    });
  }

  /** Its results stay, and belong to their calendar days again. */
  async delete(caller: Caller | null, id: string): Promise<LeagueView> {
    const { view } = await this.desk.change(
      caller,
      await this.target(id, 'id'),
      'ORGANISER',
      async ({ tx, revise }) => {
        await tx.leagueResult.updateMany({
          where: { nightId: id },
          data: { nightId: null, revision: revise() },
        });
        await tx.night.deleteMany({ where: { id } });
      },
    );
    return view;
  }

  setAttendance(
    caller: Caller | null,
    nightId: string,
    memberIds: readonly string[],
    isPresent: boolean,
  ): Promise<Seen<Night>> {
    return this.change(caller, nightId, 'nightId', (change) => {
      for (const id of memberIds) memberGiven(change.book.roster, id, 'memberIds');
      return markPresent(change, memberIds, isPresent);
    });
  }

  target(id: string, field: string): Promise<Target> {
    return leagueOf(this.desk.prisma.night.findUnique({ where: { id } }), 'night', field);
  }

  /** A change that only organisers may make, unless `role` is null. */
  async change(
    caller: Caller | null,
    id: string,
    field: string,
    work: (change: NightChange) => Promise<unknown>,
    role: 'ORGANISER' | null = 'ORGANISER',
  ): Promise<Seen<Night>> {
    const { view } = await this.desk.change(
      caller,
      await this.target(id, field),
      role,
      async (change) => {
        const night = found(change.book.night(id), 'night', field);
        const [evening] = await readEvenings(change.tx, [id]);
        return work({ ...change, night, evening: found(evening, 'night', field) });
      },
    );
    return { view, it: found(view.book.night(id), 'night', field) };
  }

  private readonly loadEvening = batchedBy(
    (evening: Evening) => evening.id,
    (ids) => readEvenings(this.desk.prisma, ids),
  );
}
