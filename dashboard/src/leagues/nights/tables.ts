import type {
  MemberNameFragment,
  NightDeskFragment,
  NightTableCardFragment,
  PhoneStatus,
} from '@/generated/graphql.ts';

export type Table = NightTableCardFragment;
export type DeskTable = NightDeskFragment['tables'][number];

export function isOpen({ status }: Pick<Table, 'status'>): boolean {
  return status === 'LOBBY' || status === 'PLAYING' || status === 'PAUSED';
}

export function latestRound<T extends Table>(tables: readonly T[]): T[] {
  return tables.filter(({ round }) => round === tables.at(-1)?.round);
}

/** Whether its result is to be typed in. A heat or final needs one even if its game gave none. */
export function lacksResult({ hasRealCards, stage, status, result }: Table): boolean {
  const hasEnded = status === 'FINISHED' || status === 'ABANDONED';
  return !result && (hasRealCards || (stage !== null && hasEnded));
}

/** Whether people can still join it. */
export function isWaiting(table: Table): boolean {
  return table.hasRealCards ? lacksResult(table) : table.status === 'LOBBY';
}

/** A heat that has lost too many to be played, and so holds up its final. */
export function isShortHeat(table: Table): boolean {
  return (
    table.stage === 'HEAT' && table.members.length < 2 && (isWaiting(table) || lacksResult(table))
  );
}

export function hasMember(members: readonly { id: string }[], memberId: string): boolean {
  return members.some(({ id }) => id === memberId);
}

/** Whether a member can still leave it, as they were not dealt in. */
export function isFreeToGo(table: DeskTable, memberId: string): boolean {
  return isWaiting(table) || table.status === 'ABANDONED' || hasMember(table.unseated, memberId);
}

/** Those present who will not play in the latest round unless they are given a table. */
export function withoutTable({ tables, attendees }: NightDeskFragment): MemberNameFragment[] {
  const round = latestRound(tables);
  return attendees.filter(({ id }) => {
    const own = round.find(({ members }) => hasMember(members, id));
    return !own || (!isWaiting(own) && isFreeToGo(own, id));
  });
}

export function membersWhosePhone(
  { attendees, phones }: NightDeskFragment,
  wanted: PhoneStatus,
): MemberNameFragment[] {
  return attendees.filter(({ id }) =>
    phones.some(({ member, status }) => member.id === id && status === wanted),
  );
}
