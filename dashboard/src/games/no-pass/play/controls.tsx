import type { NoPassGame } from '@/api/sdk.ts';
import { FinishSpeakingButton, Hint, MoveButton } from '@/game-kit/play/controls.tsx';
import { useEntry } from '@/game-kit/play/entry.ts';
import { TightName } from '@/game-kit/play/tight-name.tsx';
import { nameOf } from '@/game-kit/play/words.ts';
import { Avatar, Button } from '@/kit/index.ts';
import { Check, Star, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { CardForm } from './card-form.tsx';
import { CardName } from './card-name.tsx';
import { HeldCard } from './held-card.tsx';
import styles from './no-pass.module.css';
import { PhraseForm } from './phrase-form.tsx';

export function NoPassControls({ game }: { game: NoPassGame }): ReactNode {
  const { legalMoves } = game;
  if (legalMoves.includes('WRITE_CARD')) return <CardForm game={game} />;
  if (legalMoves.includes('PICK_PLAYER')) return <Picker game={game} />;
  if (legalMoves.includes('SAY_PASS')) return <Verdict game={game} />;
  if (legalMoves.includes('GUESS_PHRASE')) {
    return (
      <PhraseForm
        game={game}
        label="Guess"
        field="phrase"
        send={(table, phrase, options) => table.guessPhrase(phrase, options)}
      />
    );
  }
  if (legalMoves.includes('FINISH_SPEAKING')) {
    return (
      <>
        <HeldCard game={game} marked={game.readPosition} />
        <FinishSpeakingButton>I’ve read it</FinishSpeakingButton>
      </>
    );
  }
  if (game.mySeat === null || game.noPassPhase === null || game.seats[game.mySeat]?.hasLeft)
    return null;
  if (!game.myCard) return <Hint>You have passed, so your card lies face down.</Hint>;
  const marked = game.askedSeat === game.mySeat ? game.askedPosition : null;
  return <HeldCard game={game} marked={marked} isAsking={legalMoves.includes('ASK_POSITION')} />;
}

function Picker({ game }: { game: NoPassGame }): ReactNode {
  const isCrowd = game.pickableSeats.length > 3;
  return (
    <>
      <div className={styles.picker} data-needs-room="some" data-many={isCrowd || undefined}>
        {game.pickableSeats.map((seat) => (
          <MoveButton
            key={seat}
            variant="blue"
            icon={
              <Avatar
                name={nameOf(game, seat)}
                isBot={game.seats[seat]?.player.isBot}
                size="1.9em"
              />
            }
            move={(table) => table.pickPlayer(seat)}
          >
            <span>
              <bdi>
                <TightName game={game} seat={seat} />
              </bdi>
              <small>
                holds <CardName game={game} holder={seat} />
              </small>
            </span>
          </MoveButton>
        ))}
      </div>
      <HeldCard game={game} />
    </>
  );
}

function Verdict({ game }: { game: NoPassGame }): ReactNode {
  const [isWild, setWild] = useEntry('isWild', false);
  if (isWild) {
    return (
      <>
        <Hint>
          Replace “{game.myCard?.[(game.askedPosition ?? 0) - 1]?.text}” with a new phrase.
        </Hint>
        <PhraseForm
          game={game}
          label="Play the wild card"
          field="replacement"
          send={(table, phrase, options) => table.playWildCard(phrase, options)}
        />
        <Button variant="quiet" onClick={() => setWild(false)}>
          Keep it for later
        </Button>
      </>
    );
  }
  return (
    <>
      <HeldCard game={game} marked={game.askedPosition} />
      <div className={styles.verdicts} data-needs-room="some">
        <MoveButton shortcut="p" icon={<Check />} move={(table) => table.sayPass()}>
          Pass
        </MoveButton>
        {game.legalMoves.includes('SAY_NO_PASS') && (
          <MoveButton
            shortcut="n"
            variant="danger"
            icon={<X />}
            move={(table) => table.sayNoPass()}
          >
            No pass
          </MoveButton>
        )}
      </div>
      {game.legalMoves.includes('PLAY_WILD_CARD') && (
        <Button size="large" variant="purple" icon={<Star />} onClick={() => setWild(true)}>
          {game.settings.spoken ? 'Right, but… wild card' : 'Use my wild card'}
        </Button>
      )}
    </>
  );
}
