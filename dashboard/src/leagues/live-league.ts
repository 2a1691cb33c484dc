import { useEffect, useEffectEvent, useState } from 'react';
import { useSubscription } from 'urql';
import { hasCompleted } from '@/api/hooks.ts';
import {
  LeagueChangedDocument,
  LeagueHomeDocument,
  type LeagueHomeQuery,
} from '@/generated/graphql.ts';
import { type Load, mayRetry, useLoad } from '@/kit/index.ts';
import type { League } from './common.ts';

const RETRY_MS = 10_000;
/** Any change can move any figure, so each message runs every query of a league again. */
const REFRESHES_LEAGUES = { additionalTypenames: ['League'] };

interface LiveLeague {
  readonly load: Load<LeagueHomeQuery>;
  readonly league: League | null;
}

export function useLiveLeague(id: string): LiveLeague {
  const load = useLoad(LeagueHomeDocument, { id });
  const [last, setLast] = useState<League | null>(null);
  if (load.data && load.data.league !== last) setLast(load.data.league);
  // A refresh that fails must not take away the page, and what is being typed in it.
  const isBehind = load.failure !== null && mayRetry(load.failure) && last?.id === id;
  const league = load.data?.league ?? (isBehind ? last : null);

  const [news, follow] = useSubscription({
    query: LeagueChangedDocument,
    variables: { id },
    context: REFRESHES_LEAGUES,
    pause: league === null,
  });
  const isOver = news.error !== undefined || hasCompleted(news);
  const hasStopped = league !== null && isOver;
  const reload = useEffectEvent(load.reload);
  const catchUp = useEffectEvent(() => (hasStopped ? follow() : load.reload()));
  useEffect(() => {
    // It stops when the right to see the league does.
    if (hasStopped) reload();
  }, [hasStopped]);
  useEffect(() => {
    if (!hasStopped && !isBehind) return;
    const timer = setInterval(catchUp, RETRY_MS);
    return () => clearInterval(timer);
  }, [hasStopped, isBehind]);
  return { load, league };
}
