import type { Transaction } from '../../db/database.ts';
import type { CheckIn, NightTable } from '../../db/generated/client.ts';
import type { GameStatus } from '../../rules/table/types.ts';
import type { Roster } from '../book/roster.ts';
import type { Member } from '../book/rows.ts';

export type CheckInStatus = 'WAITING' | 'APPROVED' | 'DECLINED';

export interface Table extends NightTable {
  /** Null at a table with real cards. */
  readonly game: { readonly id: string; readonly status: GameStatus } | null;
}

/** What goes on at a night. No figure depends on it, so it is not in the league's book. */
export interface Evening {
  readonly id: string;
  readonly attendeeIds: readonly string[];
  readonly checkIns: readonly CheckIn[];
  /** By round and number. */
  readonly tables: readonly Table[];
}

export async function readEvenings(db: Transaction, nightIds: string[]): Promise<Evening[]> {
  const ofNights = { nightId: { in: nightIds } };
  const nights = await db.night.findMany({ where: { id: { in: nightIds } } });
  const checkIns = await db.checkIn.findMany({
    where: ofNights,
    orderBy: [{ createdAt: 'asc' }, { playerId: 'asc' }],
  });
  const tables = await db.nightTable.findMany({
    where: ofNights,
    orderBy: [{ round: 'asc' }, { number: 'asc' }],
  });
  const games = await db.game.findMany({
    where: { creationKey: { in: tables.map(({ id }) => id) } },
    select: { id: true, status: true, creationKey: true },
  });
  const gameAt = new Map(
    games.map(({ id, status, creationKey }) => [creationKey, { id, status: status as GameStatus }]),
  );
  return nights.map(({ id, attendeeIds }) => ({
    id,
    attendeeIds,
    checkIns: checkIns.filter(({ nightId }) => nightId === id),
    tables: tables
      .filter(({ nightId }) => nightId === id)
      .map((table) => ({ ...table, game: gameAt.get(table.id) ?? null })),
  }));
}

/** Leaves out the members added after `roster` was read. */
export function knownTo(roster: Roster, evening: Evening): Evening {
  const isKnown = (id: string): boolean => roster.knows(id);
  return {
    id: evening.id,
    attendeeIds: evening.attendeeIds.filter(isKnown),
    checkIns: evening.checkIns.filter(({ memberId }) => isKnown(memberId)),
    tables: evening.tables.map((table) => ({
      ...table,
      memberIds: table.memberIds.filter(isKnown),
    })),
  };
}

export function latestRound({ tables }: Evening): Table[] {
  return tables.filter(({ round }) => round === tables.at(-1)?.round);
}

export function tableOf(roster: Roster, evening: Evening, member: Member): Table | undefined {
  return latestRound(evening).find(({ memberIds }) => roster.getAll(memberIds).includes(member));
}

/** Who plays as this member tonight: the player approved for it, or else the one who claimed it. */
export function playerIdOf(roster: Roster, { checkIns }: Evening, member: Member): string | null {
  const approved = checkIns.filter(({ status }) => status === 'APPROVED');
  const own = approved.findLast(({ memberId }) => roster.get(memberId) === member);
  if (own) return own.playerId;
  return approved.some(({ playerId }) => playerId === member.playerId) ? null : member.playerId;
}

/** The other way round from `playerIdOf`. */
export function memberPlayedBy(roster: Roster, evening: Evening, playerId: string): Member | null {
  const own = evening.checkIns.find(
    (each) => each.playerId === playerId && each.status === 'APPROVED',
  );
  const member = own ? roster.get(own.memberId) : roster.ofPlayer(playerId);
  return member && playerIdOf(roster, evening, member) === playerId ? member : null;
}
