import type { DistractionGame } from '@/api/sdk.ts';
import { FinishSpeakingButton, Hint, MoveButton, useMove } from '@/game-kit/play/controls.tsx';
import { useEntry } from '@/game-kit/play/entry.ts';
import { type EnteredMove, hasKeyboard, useSendAtDeadline } from '@/game-kit/play/hooks.ts';
import { Form, SubmitButton, TextField } from '@/kit/index.ts';
import { Check, Zap } from 'lucide-react';
import type { ReactNode } from 'react';
import { Keypad } from './keypad.tsx';

export function DistractionControls({ game }: { game: DistractionGame }): ReactNode {
  const { legalMoves, settings, pileSize } = game;
  if (legalMoves.includes('DRAW_CARD')) {
    return (
      <MoveButton isHuge shortcut="d" move={(table) => table.drawCard()}>
        Draw a card
      </MoveButton>
    );
  }
  if (legalMoves.includes('ANSWER_DISTRACTION')) {
    if (!settings.spoken) return <Answer />;
    return (
      <MoveButton isHuge shortcut="d" icon={<Check />} move={(table) => table.answerDistraction()}>
        Done
      </MoveButton>
    );
  }
  if (legalMoves.includes('RECITE')) return <Keypad pileSize={pileSize} />;
  if (legalMoves.includes('FINISH_SPEAKING')) {
    return (
      <>
        <Hint>From the first card to yours, so that everyone hears.</Hint>
        <FinishSpeakingButton>I’ve said it</FinishSpeakingButton>
      </>
    );
  }
  if (!legalMoves.includes('CHALLENGE')) return <Hint>Keep the pile in your head.</Hint>;
  return (
    <>
      <MoveButton
        isHuge
        variant="danger"
        shortcut="c"
        icon={<Zap />}
        move={(table) => table.challenge()}
      >
        Challenge!
      </MoveButton>
      <MoveButton variant="secondary" shortcut="l" move={(table) => table.waiveChallenge()}>
        Let it go
      </MoveButton>
    </>
  );
}

function Answer(): ReactNode {
  const makeMove = useMove();
  const [answer, setAnswer] = useEntry('answer', '');
  const send: EnteredMove = (table, options) => table.answerDistraction(answer, options);
  useSendAtDeadline(answer.trim() === '' ? null : send);
  return (
    <Form onSubmit={() => makeMove(send)}>
      <TextField
        label="Your answer, if you like"
        value={answer}
        onChange={setAnswer}
        maxLength={500}
        autoComplete="off"
        autoFocus={hasKeyboard()}
        enterKeyHint="done"
      />
      <SubmitButton size="large" icon={<Check />}>
        Done
      </SubmitButton>
    </Form>
  );
}
