import { useEffect, useState } from 'react';
import { ReplayEventsDocument } from '@/generated/graphql.ts';
import { type Load, RecallNightError, toFailure, useAsk } from '@/kit/index.ts';
import type { ReplayEvent } from '@/game-kit/replay/steps.ts';

/** All the events of an ended game, whose last event is `lastSeq`. */
export function useEvents(id: string, lastSeq: number): Load<readonly ReplayEvent[]> {
  const ask = useAsk();
  const [events, setEvents] = useState<readonly ReplayEvent[]>([]);
  const [failure, setFailure] = useState<RecallNightError | null>(null);
  const after = events.at(-1)?.seq ?? 0;
  const isFetching = after < lastSeq && failure === null;

  useEffect(() => {
    if (!isFetching) return;
    let isWanted = true;
    ask(ReplayEventsDocument, { id, after })
      .then(({ game }) => {
        if (!game?.events.length)
          throw new RecallNightError('NOT_FOUND', 'This replay is no longer open to you.');
        if (isWanted) setEvents((earlier) => [...earlier, ...game.events]);
      })
      .catch((error: unknown) => isWanted && setFailure(toFailure(error)));
    return () => {
      isWanted = false;
    };
  }, [ask, id, after, isFetching]);

  return {
    data: after < lastSeq ? undefined : events,
    failure,
    isFetching,
    reload: () => setFailure(null),
  };
}
