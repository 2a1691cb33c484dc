import type { ReactNode } from 'react';
import { formatDate, LineChart } from '@/kit/index.ts';

const AXIS_STEP = 100;

interface RatingLine {
  readonly name: string;
  readonly points: readonly { readonly date: string; readonly score: number }[];
}

export function RatingChart({ lines }: { lines: readonly RatingLine[] }): ReactNode {
  const dates = [...new Set(lines.flatMap(({ points }) => points.map(({ date }) => date)))].sort();
  const series = lines
    .filter(({ points }) => points.length > 0)
    .map(({ name, points }) => ({
      name,
      values: dates.map((date) => points.find((point) => point.date === date)?.score ?? null),
    }));
  const lowest = Math.min(...lines.flatMap(({ points }) => points.map(({ score }) => score)));
  return (
    <LineChart
      label="Ratings after each night"
      xTitle="Night"
      labels={dates.map((date) => formatDate(date))}
      series={series}
      min={Math.floor(lowest / AXIS_STEP) * AXIS_STEP}
      format={String}
      height="20rem"
    />
  );
}
