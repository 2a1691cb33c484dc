import { Brain, Crown, Flame } from 'lucide-react';
import type { ReactNode } from 'react';
import type { PlayerNoPassFragment } from '@/generated/graphql.ts';
import { formatNumber, Grid, plural, Stat } from '@/kit/index.ts';
import { AccuracyBars, NoGames, outOf, percentOf, Trend } from '@/game-kit/figures/figures.tsx';
import styles from '@/game-kit/figures/figures.module.css';

export function NoPassFigures({ figures }: { figures: PlayerNoPassFragment }): ReactNode {
  if (figures.gamesPlayed === 0) return <NoGames title="No Pass" />;
  return (
    <>
      <div className={styles.figures}>
        <Stat
          tone="blue"
          icon={<Brain />}
          label="Phrases recalled"
          value={percentOf(figures.guesses)}
          note={`${outOf(figures.guesses)} guesses were right`}
        />
        <Stat
          tone="orange"
          icon={<Crown />}
          label="Wins"
          value={formatNumber(figures.wins)}
          note={`in ${plural(figures.gamesPlayed, 'game')}`}
        />
        <Stat
          tone="purple"
          icon={<Flame />}
          label="Best run"
          value={figures.bestRun}
          note="the most passes in one turn"
        />
      </div>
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
