import { useCallback } from 'react';
import { useClient } from 'urql';
import { dataOf, type Request } from '@/api/hooks.ts';
import type { LeagueHeadFragment } from '@/generated/graphql.ts';

export type League = LeagueHeadFragment;

export const paths = {
  league: (id: string, tab?: string) => `/leagues/league/?id=${id}${tab ? `&tab=${tab}` : ''}`,
  member: (leagueId: string, id: string) => `/leagues/member/?league=${leagueId}&id=${id}`,
  import: (leagueId: string) => `/leagues/import/?league=${leagueId}`,
  join: (code: string) => `/leagues/join/?code=${code}`,
  night: (id: string) => `/leagues/night/?id=${id}`,
  checkIn: (code: string) => `/leagues/check-in/?code=${code}`,
  scoreboard: (code: string) => `/leagues/tv/?code=${code}`,
  play: (gameId: string) => `/play/?game=${gameId}`,
  watch: (gameId: string) => `/tv/?game=${gameId}`,
  replay: (gameId: string) => `/history/game/?id=${gameId}`,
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

/** As `useMutate`. Any change can move any figure, so every query of a league runs again. */
export function useLeagueChange(): Request {
  const client = useClient();
  return useCallback<Request>(
    async (document, variables) =>
      dataOf(await client.mutation(document, variables, { additionalTypenames: ['League'] })),
    [client],
  );
}
