import { type Caller, signedIn, withAccount } from '../accounts/caller.ts';
import { batchedBy } from '../support/batched.ts';
import { newId } from '../support/ids.ts';
import {
  byCreation,
  loadPage,
  newestFirst,
  type Page,
  type PageRequest,
} from '../support/pages.ts';
import { cleanName, MAX_TITLE_LENGTH } from '../support/text.ts';
import { checkTimeZone, dayAt } from './calendar.ts';
import { keyOfName } from './people/names.ts';
import { checkRoomToOwn } from './people/ownership.ts';
import { changeAllEntries } from './schedule/entries.ts';
import { type LeagueTransactions, theLeague } from './snapshot/transactions.ts';
import { LeagueView } from './snapshot/view.ts';

/** What is null or left out stays as it is. */
export interface LeagueChanges {
  readonly name?: string | null;
  readonly timeZone?: string | null;
  readonly isPublic?: boolean | null;
  readonly showsNextNight?: boolean | null;
}

/** Applies `check` to a value that was given. */
export function ifGiven<T, U>(value: T | null | undefined, check: (value: T) => U): U | undefined {
  return value === null || value === undefined ? undefined : check(value);
}

export function cleanTitle(name: string): string {
  return cleanName('name', name, MAX_TITLE_LENGTH);
}

export class Leagues {
  constructor(readonly transactions: LeagueTransactions) {}

  /** Null for a league that the caller may not see, as for one that does not exist. */
  async find(caller: Caller | null, id: string): Promise<LeagueView | null> {
    const snapshot = await this.transactions.cache.read(id);
    const view = snapshot && new LeagueView(snapshot, caller);
    return view?.isVisible ? view : null;
  }

  /** It changes with anything that the viewer can see. Invites and check-ins are no news for the public. */
  async versionOf({ isMember, snapshot: { league } }: LeagueView): Promise<string> {
    const today = dayAt(this.transactions.clock.now(), league.timeZone);
    const row = isMember ? await this.loadChangeCount(league.id) : null;
    return `${today}.${league.revision}.${row?.changeCount ?? 0}`;
  }

  private readonly loadChangeCount = batchedBy(
    (row: { id: string; changeCount: number }) => row.id,
    (ids) =>
      this.transactions.prisma.league.findMany({
        where: { id: { in: ids } },
        select: { id: true, changeCount: true },
      }),
  );

  /** Those in which the caller is more than a visitor. */
  list(someone: Caller | null, request: PageRequest): Promise<Page<LeagueView>> {
    const caller = signedIn(someone);
    return loadPage(request, {
      find: (take, after) =>
        this.transactions.prisma.league.findMany(
          newestFirst(
            { members: { some: { playerId: caller.playerId, role: { not: 'VISITOR' } } } },
            take,
            after,
          ),
        ),
      positionOf: byCreation,
      toNode: ({ id }) => this.transactions.look(caller, theLeague(id)),
    });
  }

  async create(
    someone: Caller | null,
    name: string,
    timeZone: string,
    isDemo = false,
  ): Promise<LeagueView> {
    const caller = withAccount(someone);
    const { prisma, clock } = this.transactions;
    const league = {
      id: newId(),
      name: cleanTitle(name),
      timeZone: checkTimeZone(timeZone),
      isDemo,
    };
    const owner = { playerId: caller.playerId, role: 'OWNER' };
    const member = { ...owner, id: newId(), name: caller.name, nameKey: keyOfName(caller.name) };
    await prisma.$transaction(async (tx) => {
      await checkRoomToOwn(tx, caller.playerId);
      await tx.league.create({
        data: { ...league, createdAt: new Date(clock.now()), members: { create: member } },
      });
    });
    return this.transactions.look(caller, theLeague(league.id));
  }

  async update(caller: Caller | null, id: string, changes: LeagueChanges): Promise<LeagueView> {
    const { view } = await this.transactions.organise(
      caller,
      theLeague(id, 'id'),
      async ({ tx, snapshot: { league }, now, revise }) => {
        revise();
        const data = {
          name: ifGiven(changes.name, cleanTitle),
          timeZone: ifGiven(changes.timeZone, checkTimeZone),
          isPublic: changes.isPublic ?? undefined,
          showsNextNight: changes.showsNextNight ?? undefined,
        };
        const { name, timeZone } = await tx.league.update({ where: { id }, data });
        if (name !== league.name || timeZone !== league.timeZone)
          await changeAllEntries(tx, id, now);
      },
    );
    return view;
  }

  /** Its games stay in their players' history. */
  async delete(caller: Caller | null, id: string): Promise<void> {
    await this.transactions.commit(caller, theLeague(id, 'id'), 'OWNER', ({ tx, changeAccess }) => {
      changeAccess();
      return tx.league.delete({ where: { id } });
    });
  }
}
