import { memo, type ReactNode, useMemo } from 'react';
import type { ReplayProps } from '@/game-kit/definition.ts';
import { LineChart, Panel, Row, Text } from '@/kit/index.ts';
import { distractionSteps, isBluff, type PlayedTurn, playedTurns } from './steps.ts';
import { DistractionTableView, Verdict } from './table.tsx';
import { type Moment, Moments } from '@/game-kit/replay/moments.tsx';
import { Highlights, SeatName, type Seats } from '@/game-kit/replay/outcome.tsx';
import { PileComparison } from './pile-comparison.tsx';
import styles from '@/game-kit/replay/replay.module.css';
import { Scrubber, usePlayhead } from '@/game-kit/replay/scrubber.tsx';

type OwnGame = Extract<ReplayProps['game'], { __typename: 'DistractionGame' }>;

export default function DistractionReplay({ game, events }: ReplayProps): ReactNode {
  const { seats, settings } = game as OwnGame;
  const { color, spoken } = settings;
  const steps = useMemo(() => distractionSteps(events, color), [events, color]);
  const turns = useMemo(() => playedTurns(steps), [steps]);
  const playhead = usePlayhead(steps);
  const { table } = playhead.step;
  const dealt = steps.find(({ event }) => event.__typename === 'CardsDealt')?.table.hands ?? [];
  return (
    <>
      <Panel className={styles.player}>
        <Scrubber playhead={playhead} />
        <DistractionTableView table={table} seats={seats} playedTurn={turns[table.turnCount - 1]} />
      </Panel>
      <Highlights game={game} />
      <Panel
        title="Hand sizes"
        description="Cards left after each turn. A jump is a pile picked up."
      >
        <LineChart
          label="Each player’s hand size after each turn"
          xTitle="Turn"
          labels={['Deal', ...turns.map((turn) => String(turn.number))]}
          series={seats.map(({ name, index }) => ({
            name,
            values: [dealt[index]?.length ?? 0, ...turns.map((turn) => turn.handSizes[index] ?? 0)],
          }))}
          min={0}
          marker={table.turnCount}
          height={`${16 + seats.length}rem`}
        />
      </Panel>
      <TurnsOfNote wasSpoken={spoken} turns={turns} seats={seats} onJump={playhead.jumpTo} />
    </>
  );
}

interface TurnsOfNoteProps {
  readonly wasSpoken: boolean;
  readonly turns: readonly PlayedTurn[];
  readonly seats: Seats;
  readonly onJump: (seq: number) => void;
}

const TurnsOfNote = memo(function TurnsOfNote({
  wasSpoken,
  turns,
  seats,
  onJump,
}: TurnsOfNoteProps): ReactNode {
  const momentOf = (turn: PlayedTurn, seq: number, body: ReactNode): Moment => ({
    seq,
    label: `turn ${turn.number}`,
    content: (
      <>
        <Row gap={2}>
          <SeatName seat={seats[turn.seat]} />
          <Text soft size="small">
            Turn {turn.number}
          </Text>
        </Row>
        {body}
      </>
    ),
  });
  const bluffs = turns
    .filter(isBluff)
    .map((turn) =>
      momentOf(
        turn,
        turn.recitations[0]?.seq ?? 0,
        <PileComparison pile={turn.pile} recitations={turn.recitations} cardSize="1.75rem" />,
      ),
    );
  const prompts = turns.flatMap((turn) =>
    turn.prompt
      ? momentOf(
          turn,
          turn.recitations[0]?.seq ?? turn.prompt.seq,
          <>
            <p
              className={styles.quoted}
              data-tone={turn.prompt.color === 'BLUE' ? 'blue' : 'purple'}
            >
              {turn.prompt.text}
            </p>
            {turn.answer === null ? (
              <Text soft size="small">
                No answer was typed.
              </Text>
            ) : (
              <q>{turn.answer}</q>
            )}
            <Verdict turn={turn} />
          </>,
        )
      : [],
  );
  return (
    <div className={styles.pair}>
      <Moments
        title="Bluffs that got through"
        description="Wrong recitations that nobody caught."
        moments={bluffs}
        empty={
          wasSpoken
            ? 'This game was spoken, so only the bluffers know.'
            : 'Nobody got away with anything.'
        }
        onJump={onJump}
      />
      <Moments
        title="Distractions"
        description="Each prompt, its answer, and how the recitation after it went."
        moments={prompts}
        empty="No orange card came up."
        onJump={onJump}
      />
    </div>
  );
});
