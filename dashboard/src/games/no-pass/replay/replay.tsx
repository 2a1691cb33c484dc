import { ArrowLeftRight } from 'lucide-react';
import { memo, type ReactNode, useMemo } from 'react';
import type { ReplayProps } from '@/game-kit/definition.ts';
import { Panel, Row, Text } from '@/kit/index.ts';
import { type Moment, Moments } from '@/game-kit/replay/moments.tsx';
import { noPassSteps } from './steps.ts';
import { NoPassTableView } from './table.tsx';
import { Highlights, SeatName, type Seats } from '@/game-kit/replay/outcome.tsx';
import styles from '@/game-kit/replay/replay.module.css';
import { Scrubber, usePlayhead } from '@/game-kit/replay/scrubber.tsx';
import type { ReplayEvent } from '@/game-kit/replay/steps.ts';

interface Played {
  readonly seats: Seats;
  readonly events: readonly ReplayEvent[];
}

export default function NoPassReplay({ game, events }: ReplayProps): ReactNode {
  const { seats } = game;
  const steps = useMemo(() => noPassSteps(events, seats.length), [events, seats.length]);
  const playhead = usePlayhead(steps);
  return (
    <>
      <Panel className={styles.player}>
        <Scrubber playhead={playhead} />
        <NoPassTableView step={playhead.step} seats={seats} />
      </Panel>
      <Highlights game={game} />
      <SwapsAndWildCards events={events} seats={seats} onJump={playhead.jumpTo} />
    </>
  );
}

function swapsOf({ events, seats }: Played): Moment[] {
  const swaps: Moment[] = [];
  let cause = '';
  for (const event of events) {
    if (event.__typename === 'PhraseGuessed' || event.__typename === 'WildCardPlayed')
      cause = event.text;
    if (event.__typename !== 'CardsSwapped') continue;
    swaps.push({
      seq: event.seq,
      label: `swap ${swaps.length + 1}`,
      content: (
        <>
          <Row gap={2}>
            <SeatName seat={seats[event.seat]} />
            <ArrowLeftRight role="img" aria-label="swaps with" />
            <SeatName seat={seats[event.holderSeat]} />
          </Row>
          <Text soft size="small">
            {cause}
          </Text>
        </>
      ),
    });
  }
  return swaps;
}

function wildCardsOf({ events, seats }: Played): Moment[] {
  return events
    .filter((event) => event.__typename === 'WildCardPlayed')
    .map((event, index) => ({
      seq: event.seq,
      label: `wild card ${index + 1}`,
      content: (
        <>
          <SeatName seat={seats[event.seat]} />
          <p className={styles.quoted} data-tone="purple">
            <del>{event.oldPhrase?.text}</del> became <ins>{event.newPhrase?.text}</ins>
          </p>
        </>
      ),
    }));
}

const SwapsAndWildCards = memo(function SwapsAndWildCards(
  props: Played & { onJump: (seq: number) => void },
): ReactNode {
  return (
    <div className={styles.pair}>
      <Moments
        title="Swaps"
        description="Each “No pass”, and what led to it."
        moments={swapsOf(props)}
        empty="No card changed hands."
        onJump={props.onJump}
      />
      <Moments
        title="Wild cards"
        description="Right answers that were made wrong."
        moments={wildCardsOf(props)}
        empty="Nobody played their wild card."
        onJump={props.onJump}
      />
    </div>
  );
});
