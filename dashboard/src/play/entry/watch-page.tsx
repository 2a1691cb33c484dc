import { Tv } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { gameAddress } from '@/game-kit/words.ts';
import { Form, Loading, Notice, Page, SubmitButton, toFailure, useSession } from '@/kit/index.ts';
import { Waiting } from '../live/live-game.tsx';
import { CodeField } from './fields.tsx';
import { useAsPlayer } from './use-as-player.ts';

/** Puts a game on this screen by its code, which may come with the link. */
export function WatchPage({ code: linkedCode }: { code: string | null }): ReactNode {
  const router = useRouter();
  const asPlayer = useAsPlayer();
  const { isLoading } = useSession();
  const [code, setCode] = useState(linkedCode ?? '');
  const [problem, setProblem] = useState<string | null>(null);
  const [wasTried, setTried] = useState(false);

  async function watch(): Promise<void> {
    const game = await asPlayer('TV', (client) => client.watchGame(code));
    router.replace(gameAddress('tv', game.id));
  }
  const followLink = useEffectEvent(() => {
    if (wasTried) return;
    setTried(true);
    watch().catch((error: unknown) => setProblem(toFailure(error).message));
  });
  useEffect(() => {
    if (linkedCode !== null && !isLoading) queueMicrotask(followLink);
  }, [linkedCode, isLoading]);

  if (linkedCode !== null && problem === null) {
    return (
      <Waiting>
        <Loading />
      </Waiting>
    );
  }
  return (
    <Page
      title="Show a game"
      lead="Put the table on this screen, for the room or from afar."
      width="narrow"
    >
      {problem !== null && code === linkedCode && <Notice tone="bad">{problem}</Notice>}
      <Form onSubmit={watch}>
        <CodeField value={code} onChange={setCode} autoFocus />
        <SubmitButton size="large" icon={<Tv />}>
          Show the table
        </SubmitButton>
      </Form>
    </Page>
  );
}
