import type { Transaction } from '../../db/database.ts';
import type { CheckIn, NightTable } from '../../db/generated/client.ts';
import type { GameStatus } from '../../engine/rules/types.ts';
import type { Roster } from '../snapshot/roster.ts';
import type { Member } from '../snapshot/rows.ts';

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
  const own = nightState.checkIns.find(
    (each) => each.playerId === playerId && each.status === 'APPROVED',
  );
  const member = own ? roster.get(own.memberId) : roster.ofPlayer(playerId);
  return member && playerIdOf(roster, nightState, member) === playerId ? member : null;
}
