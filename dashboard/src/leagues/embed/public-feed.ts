import { useEffect, useState } from 'react';
import { type AnyVariables, stringifyDocument, type TypedDocumentNode } from 'urql';
import { RecallNight } from '@/api/sdk.ts';

const RETRY_MS = 60_000;

/** It has no token, so the page is the same to all, whoever is signed in to this browser. */
let anonymous: RecallNight | undefined;

/** A subscription's latest message: undefined before the first, and null while it is refused. */
export function usePublicFeed<Data, Variables extends AnyVariables>(
  document: TypedDocumentNode<Data, Variables>,
  variables: NoInfer<Variables>,
): Data | null | undefined {
  const [latest, setLatest] = useState<{ key: string; data: Data | null } | null>(null);
  const [attempt, setAttempt] = useState(0);
  // As text, which stays equal from one render to the next.
  const key = JSON.stringify(variables);
  useEffect(() => {
    anonymous ??= new RecallNight({ url: location.origin });
    const given = JSON.parse(key) as Record<string, unknown>;
    const stream = anonymous.subscribe<Data>(stringifyDocument(document), given);
    let isWanted = true;
    let timer: ReturnType<typeof setTimeout> | undefined;
    async function read(): Promise<void> {
      for await (const data of stream) if (isWanted) setLatest({ key, data });
    }
    // Nobody is there to reload a screen on a wall when the league is public again.
    function retryLater(): void {
      if (!isWanted) return;
      setLatest({ key, data: null });
      timer = setTimeout(() => setAttempt(attempt + 1), RETRY_MS);
    }
    read().then(retryLater, retryLater);
    return () => {
      isWanted = false;
      clearTimeout(timer);
      stream.close();
    };
  }, [document, key, attempt]);
  return latest?.key === key ? latest.data : undefined;
}
