import { useRef, useState } from 'react';
import { newKey } from '@/api/sdk.ts';
import {
  CorrectResultDocument,
  type CorrectResultInput,
  RecordResultDocument,
  type RecordResultInput,
} from '@/generated/graphql.ts';
import { mayRetry, toFailure } from '@/kit/index.ts';
import { useLeagueChange } from '../../common.ts';

export type ResultDetails = Omit<RecordResultInput, 'leagueId' | 'key'>;

/** Each gives the time that was stored. */
interface Saving {
  /** Makes one result, however often it is called and whatever changes in between. */
  readonly record: (details: ResultDetails) => Promise<string>;
  readonly correct: (input: CorrectResultInput) => Promise<string>;
}

export function useSave(leagueId: string): Saving {
  const change = useLeagueChange();
  const [key] = useState(newKey);
  /** A try whose reply never came, and which may have been saved. */
  const unanswered = useRef<ResultDetails | null>(null);

  async function send(details: ResultDetails): Promise<{ id: string; playedAt: string }> {
    unanswered.current = details;
    try {
      const input = { ...details, leagueId, key };
      return (await change(RecordResultDocument, { input })).recordResult;
    } catch (error) {
      if (!mayRetry(toFailure(error))) unanswered.current = null;
      throw error;
    }
  }

  async function correct(input: CorrectResultInput): Promise<string> {
    return (await change(CorrectResultDocument, { input })).correctResult.playedAt;
  }

  async function record(details: ResultDetails): Promise<string> {
    const earlier = unanswered.current;
    if (earlier && JSON.stringify(earlier) !== JSON.stringify(details)) {
      // Sending it again finds its result, or shows that it was refused.
      const saved = await send(earlier).catch((error: unknown) => {
        if (unanswered.current) throw error;
      });
      if (saved) return correct({ ...details, id: saved.id });
    }
    return (await send(details)).playedAt;
  }

  return { record, correct };
}
