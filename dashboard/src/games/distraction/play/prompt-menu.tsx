import type { DistractionGame } from '@/api/sdk.ts';
import { FLAG_REASONS } from '@/game-kit/flag-reasons.ts';
import { useLive } from '@/game-kit/play/live.ts';
import { FlagPromptDocument, type PromptFlagReason } from '@/generated/graphql.ts';
import { Button, Menu, toast, useMutate } from '@/kit/index.ts';
import { Flag, RefreshCw } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './distraction.module.css';

/** For the distracted player and the host. A built-in prompt has nobody to flag it for. */
export function PromptMenu({ game }: { game: DistractionGame }): ReactNode {
  const { send } = useLive();
  const mutate = useMutate();
  const { id: gameId, legalMoves, promptSeq: seq } = game;
  const maySwap = legalMoves.includes('SWAP_PROMPT');
  const mayFlag =
    seq !== null && (game.mySeat === game.turnSeat || legalMoves.includes('ABANDON_GAME'));
  if (!maySwap && !mayFlag) return null;

  const swap = (): Promise<void> => send((table) => table.swapPrompt());
  async function flag(promptSeq: number, reason: PromptFlagReason): Promise<void> {
    await mutate(FlagPromptDocument, { gameId, seq: promptSeq, reason });
    toast.success('Flagged for the deck’s editors');
  }
  return (
    <div className={styles.promptMenu}>
      {mayFlag ? (
        <Menu
          label="This distraction"
          trigger={
            <Button size="small" icon={<Flag />}>
              {maySwap ? 'Swap or flag' : 'Flag'}
            </Button>
          }
          items={[
            maySwap && { label: 'Swap it for another', icon: <RefreshCw />, onSelect: swap },
            ...FLAG_REASONS.map(([reason, word]) => ({
              label: `Flag as ${word}`,
              icon: <Flag />,
              onSelect: () => flag(seq, reason),
            })),
          ]}
        />
      ) : (
        <Button size="small" icon={<RefreshCw />} action={swap}>
          Swap
        </Button>
      )}
    </div>
  );
}
