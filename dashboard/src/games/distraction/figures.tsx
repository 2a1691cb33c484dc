import { Drama, Layers, Swords, Target, Zap } from 'lucide-react';
import type { ReactNode } from 'react';
import { replayAddress } from '@/game-kit/words.ts';
import type { PlayerFiguresFragment } from '@/generated/graphql.ts';
import { formatNumber, Grid, Link, plural, Stat, Stats } from '@/kit/index.ts';
import { AccuracyBars, outOf, percentOf, Trend, WinsStat } from '@/game-kit/figures/figures.tsx';

export default function DistractionFigures(props: {
  statistics: PlayerFiguresFragment;
}): ReactNode {
  const figures = props.statistics.distraction;
  const { recitations, afterDistraction, withoutDistraction, longestPileGameId } = figures;
  return (
    <>
      <Stats>
        <Stat
          tone="orange"
          icon={<Layers />}
          label="Longest pile"
          value={figures.longestPile}
          note={
            longestPileGameId ? (
              <>
                cards recited right, in{' '}
                <Link href={replayAddress(longestPileGameId)}>this game</Link>
              </>
            ) : (
              'cards recited right'
            )
          }
        />
        <WinsStat figures={figures} />
        <Stat
          tone="blue"
          icon={<Target />}
          label="Undistracted"
          value={percentOf(withoutDistraction)}
          note={`${outOf(withoutDistraction)} right with no distraction`}
        />
        <Stat
          tone="blue"
          icon={<Zap />}
          label="Distracted"
          value={percentOf(afterDistraction)}
          note={`${outOf(afterDistraction)} right after a distraction`}
        />
        <Stat
          tone="purple"
          icon={<Drama />}
          label="Bluffs"
          value={formatNumber(figures.bluffsGotAway)}
          note={`got through, of ${plural(recitations.attempts - recitations.right, 'wrong recitation')}`}
        />
        <Stat
          tone="purple"
          icon={<Swords />}
          label="Challenges won"
          value={formatNumber(figures.challengesWon)}
          note={`of ${formatNumber(figures.challengesMade)} called`}
        />
      </Stats>
      <Grid min="26rem" gap={5}>
        <AccuracyBars
          title="Accuracy by pile length"
          description={`In all, ${outOf(recitations)} recitations were right.`}
          xTitle="Cards in the pile"
          bars={figures.byPileLength.map(({ pileLength, accuracy }) => ({
            label: pileLength,
            accuracy,
          }))}
        />
        <Trend games={figures.trend} what="recitations" />
      </Grid>
    </>
  );
}
