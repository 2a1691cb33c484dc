import { Crown } from 'lucide-react';
import type { ReactNode } from 'react';
import type { PlayerAccuracyFragment, PlayerTrendFragment } from '@/generated/graphql.ts';
import {
  BarChart,
  formatDate,
  formatNumber,
  formatPercent,
  LineChart,
  Panel,
  plural,
  Stat,
  Text,
} from '@/kit/index.ts';

type Accuracy = PlayerAccuracyFragment;

const mostTrendPoints = 20;
const percentScale = { min: 0, max: 1, format: formatPercent };

export function percentOf({ share }: Accuracy): string {
  return share === null ? '–' : formatPercent(share);
}

export function outOf({ right, attempts }: Accuracy): string {
  return `${formatNumber(right)} of ${formatNumber(attempts)}`;
}

export function WinsStat({
  figures,
}: {
  figures: { wins: number; gamesPlayed: number };
}): ReactNode {
  const note = `in ${plural(figures.gamesPlayed, 'game')}`;
  return (
    <Stat
      tone="orange"
      icon={<Crown />}
      label="Wins"
      value={formatNumber(figures.wins)}
      note={note}
    />
  );
}

const nothingJudged = (
  <Text as="p" soft>
    Nothing has been judged yet.
  </Text>
);

interface AccuracyBarsProps {
  readonly title: string;
  readonly description: string;
  readonly xTitle: string;
  readonly bars: readonly { readonly label: number; readonly accuracy: Accuracy }[];
}

export function AccuracyBars({ title, description, xTitle, bars }: AccuracyBarsProps): ReactNode {
  return (
    <Panel title={title} description={description}>
      {bars.length === 0 ? (
        nothingJudged
      ) : (
        <BarChart
          label={title}
          xTitle={xTitle}
          labels={bars.map(({ label }) => String(label))}
          series={[{ name: 'Right', values: bars.map(({ accuracy }) => accuracy.share) }]}
          {...percentScale}
        />
      )}
    </Panel>
  );
}

function shareOf(games: readonly PlayerTrendFragment[]): number {
  const total = (key: 'right' | 'attempts'): number =>
    games.reduce((sum, { accuracy }) => sum + accuracy[key], 0);
  return total('right') / total('attempts');
}

/** A point for each game, or for each run of games once there are too many to read. */
export function Trend({
  games,
  what,
}: {
  games: readonly PlayerTrendFragment[];
  what: string;
}): ReactNode {
  const runLength = Math.max(1, Math.ceil(games.length / mostTrendPoints));
  const runs = Array.from({ length: Math.ceil(games.length / runLength) }, (_, run) =>
    games.slice(run * runLength, (run + 1) * runLength),
  );
  const each = runLength === 1 ? 'game by game' : `${runLength} games at a time`;
  return (
    <Panel title="Over time" description={`The share of ${what} that were right, ${each}.`}>
      {games.length === 0 ? (
        nothingJudged
      ) : (
        <LineChart
          label={`Right ${what} over time`}
          xTitle="Played"
          labels={runs.map((run) => formatDate(run[0]?.playedAt ?? ''))}
          series={[{ name: 'Right', values: runs.map(shareOf) }]}
          {...percentScale}
        />
      )}
    </Panel>
  );
}
