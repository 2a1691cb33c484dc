import type { Transaction } from '../../db/database.ts';
import type { CheckIn, NightTable } from '../../db/generated/client.ts';
import type { GameStatus, Seat } from '../../engine/rules/types.ts';
import type { Roster } from '../snapshot/roster.ts';
import type { Member, Night } from '../snapshot/rows.ts';
import type { LeagueSnapshot, Result } from '../snapshot/snapshot.ts';

export type CheckInStatus = 'WAITING' | 'APPROVED' | 'DECLINED';

export interface Table extends NightTable {
  /** Null at a table with real cards. */
  readonly game: { readonly id: string; readonly status: GameStatus } | null;
}

/** What goes on at a night. No figure depends on it, so it is not in the league's snapshot. */
export interface NightState {
  readonly id: string;
  readonly attendeeIds: readonly string[];
  readonly checkIns: readonly CheckIn[];
  /** By round and number. */
  readonly tables: readonly Table[];
}

export async function readNightStates(db: Transaction, nightIds: string[]): Promise<NightState[]> {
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
export function knownTo(roster: Roster, nightState: NightState): NightState {
  const isKnown = (id: string): boolean => roster.knows(id);
  return {
    id: nightState.id,
    attendeeIds: nightState.attendeeIds.filter(isKnown),
    checkIns: nightState.checkIns.filter(({ memberId }) => isKnown(memberId)),
    tables: nightState.tables.map((table) => ({
      ...table,
      memberIds: table.memberIds.filter(isKnown),
    })),
  };
}

export function latestRound({ tables }: NightState): Table[] {
  return tables.filter(({ round }) => round === tables.at(-1)?.round);
}

export function tableOf(roster: Roster, nightState: NightState, member: Member): Table | undefined {
  return latestRound(nightState).find(({ memberIds }) => roster.getAll(memberIds).includes(member));
}

/** The result of a table, unless it is void. */
export function resultAt(snapshot: LeagueSnapshot, night: Night, table: Table): Result | undefined {
  return snapshot.resultsAt(night.date, table.round, table.number).at(-1);
}

export function isPresent(roster: Roster, { attendeeIds }: NightState, member: Member): boolean {
  return attendeeIds.some((id) => roster.get(id) === member);
}

export function approvedCheckInOf({ checkIns }: NightState, playerId: string): CheckIn | undefined {
  return checkIns.find((each) => each.playerId === playerId && each.status === 'APPROVED');
}

/** Who plays as this member tonight: the player approved for it, or else the one who claimed it. */
export function playerIdOf(
  roster: Roster,
  { checkIns }: NightState,
  member: Member,
): string | null {
  const approved = checkIns.filter(({ status }) => status === 'APPROVED');
  const own = approved.findLast(({ memberId }) => roster.get(memberId) === member);
  if (own) return own.playerId;
  return approved.some(({ playerId }) => playerId === member.playerId) ? null : member.playerId;
}

/** The other way round from `playerIdOf`. */
export function memberPlayedBy(
  roster: Roster,
  nightState: NightState,
  playerId: string,
): Member | null {
  const own = approvedCheckInOf(nightState, playerId);
  const member = own ? roster.get(own.memberId) : roster.ofPlayer(playerId);
  return member && playerIdOf(roster, nightState, member) === playerId ? member : null;
}

/** The member whom the night put in a seat, or else the one whom its player plays as. */
export function memberInSeat(roster: Roster, nightState: NightState, seat: Seat): Member | null {
  if (seat.memberId === null) return memberPlayedBy(roster, nightState, seat.playerId);
  return roster.knows(seat.memberId) ? roster.get(seat.memberId) : null;
}

/** Those of a table's members who have no seat in its game. */
export function unseatedAt(
  roster: Roster,
  nightState: NightState,
  table: Table,
  seats: readonly Seat[],
): Member[] {
  const seated = seats.map((seat) => memberInSeat(roster, nightState, seat));
  return roster.getAll(table.memberIds).filter((member) => !seated.includes(member));
}

/** Those at a table with a game who have no phone, and so can get no seat. */
export function awaitedAt(roster: Roster, nightState: NightState, table: Table): Member[] {
  const members = table.game ? roster.getAll(table.memberIds) : [];
  return members.filter((member) => !playerIdOf(roster, nightState, member));
}

/** Why a table's lobby cannot start, in words. Null if it can, or is no lobby. */
export function holdUpAt(roster: Roster, nightState: NightState, table: Table): string | null {
  if (table.game?.status !== 'LOBBY') return null;
  const names = awaitedAt(roster, nightState, table).map(({ name }) => name);
  if (names.length > 0) {
    const who = `${new Intl.ListFormat('en').format(names)}, who ${names.length > 1 ? 'have' : 'has'}`;
    return `Table ${table.number} waits for ${who} not checked in on a phone.`;
  }
  const isAlone = roster.getAll(table.memberIds).length < 2;
  return isAlone ? `Table ${table.number} waits for a second player.` : null;
}
