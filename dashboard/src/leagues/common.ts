import { type Request, useMutate } from '@/api/hooks.ts';
import type { LeagueHeadFragment } from '@/generated/graphql.ts';

export type League = LeagueHeadFragment;

export const paths = {
  league: (id: string, tab?: string) => `/leagues/league/?id=${id}${tab ? `&tab=${tab}` : ''}`,
  title: (leagueId: string, name: string) =>
    `/leagues/league/?id=${leagueId}&season=all&game=${encodeURIComponent(name)}`,
  member: (leagueId: string, id: string) => `/leagues/member/?league=${leagueId}&id=${id}`,
  review: (leagueId: string, seasonId: string) =>
    `/leagues/review/?league=${leagueId}&season=${seasonId}`,
  import: (leagueId: string) => `/leagues/import/?league=${leagueId}`,
  embed: (id: string) => `/leagues/embed/?id=${id}`,
  join: (code: string) => `/leagues/join/?code=${code}`,
  night: (id: string) => `/leagues/night/?id=${id}`,
  checkIn: (code: string) => `/leagues/check-in/?code=${code}`,
  scoreboard: (code: string) => `/leagues/tv/?code=${code}`,
};

export function isOrganiser({ me }: League): boolean {
  return me?.role === 'OWNER' || me?.role === 'ORGANISER';
}

export function isMember({ me }: League): boolean {
  return me !== null && me.role !== 'VISITOR';
}

export function namesOf(people: readonly { readonly name: string }[]): string {
  return new Intl.ListFormat('en').format(people.map(({ name }) => name));
}

export function formatPoints(points: number): string {
  return points.toLocaleString(undefined, { maximumFractionDigits: 2 });
}

export function signedPoints(points: number): string {
  return `${points < 0 ? '−' : '+'}${formatPoints(Math.abs(points))}`;
}

/** As `useMutate`. Any change can move any figure, so every query of a league runs again. */
export function useLeagueChange(): Request {
  return useMutate('League');
}
