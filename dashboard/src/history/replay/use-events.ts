import { useEffect, useState } from 'react';
import { ReplayEventsDocument } from '@/generated/graphql.ts';
import { type Load, RecallNightError, useAsk, whenAnswered } from '@/kit/index.ts';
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
    return whenAnswered(
      ask(ReplayEventsDocument, { id, after }),
      ({ game }) => {
        if (game?.events.length) setEvents((earlier) => [...earlier, ...game.events]);
        else setFailure(new RecallNightError('NOT_FOUND', 'This replay is no longer open to you.'));
      },
      setFailure,
    );
  }, [ask, id, after, isFetching]);

  return {
    data: after < lastSeq ? undefined : events,
    failure,
    isFetching,
    reload: () => setFailure(null),
  };
}
