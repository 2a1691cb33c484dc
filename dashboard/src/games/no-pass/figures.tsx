import { Brain, Flame } from 'lucide-react';
import type { ReactNode } from 'react';
import type { PlayerFiguresFragment } from '@/generated/graphql.ts';
import { Grid, Stat, Stats } from '@/kit/index.ts';
import { AccuracyBars, outOf, percentOf, Trend, WinsStat } from '@/game-kit/figures/figures.tsx';

export default function NoPassFigures(props: { statistics: PlayerFiguresFragment }): ReactNode {
  const figures = props.statistics.noPass;
  return (
    <>
      <Stats>
        <Stat
          tone="blue"
          icon={<Brain />}
          label="Phrases recalled"
          value={percentOf(figures.guesses)}
          note={`${outOf(figures.guesses)} guesses were right`}
        />
        <WinsStat figures={figures} />
        <Stat
          tone="purple"
          icon={<Flame />}
          label="Best run"
          value={figures.bestRun}
          note="the most passes in one turn"
        />
      </Stats>
      <Grid min="26rem" gap={5}>
        <AccuracyBars
          title="Phrases recalled by position"
          description="The share of guesses that were right, by the phrase’s place on its card."
          xTitle="Position on the card"
          bars={figures.byPosition.map(({ position, accuracy }) => ({ label: position, accuracy }))}
        />
        <Trend games={figures.trend} what="guesses" />
      </Grid>
    </>
  );
}
