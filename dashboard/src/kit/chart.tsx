import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import { useTheme } from './theme-switch.tsx';
import styles from './chart.module.css';
import type { ChartSpec, Drawing } from './chart-drawing.ts';
import { type Column, DataTable } from './data-table.tsx';
import { formatNumber } from './format.ts';

interface ChartProps extends Omit<ChartSpec, 'type' | 'format'> {
  /** What the chart shows, for those who cannot see it. */
  readonly label: string;
  readonly format?: (value: number) => string;
  readonly height?: string;
  /** The index of a label to draw an upright line at. */
  readonly marker?: number;
}

function Chart({
  label,
  height = '16rem',
  format = formatNumber,
  marker,
  ...rest
}: ChartProps & Pick<ChartSpec, 'type'>): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const drawing = useRef<Drawing | null>(null);
  const theme = useTheme();
  const [areFiguresShown, setFiguresShown] = useState(false);
  const { labels, series, xTitle } = rest;
  const currentSpec = useEffectEvent((): ChartSpec => ({ ...rest, format }));
  const currentMarker = useEffectEvent(() => marker);
  // Callers build their series anew on each render, so compare what is in them.
  const content = JSON.stringify(rest);

  useEffect(() => {
    let isWanted = true;
    // The chart library is large, and most pages have no chart.
    void import('./chart-drawing.ts').then(({ drawChart }) => {
      if (!isWanted || !canvas.current) return;
      drawing.current = drawChart(canvas.current, currentSpec());
      drawing.current.mark(currentMarker());
    });
    return () => {
      isWanted = false;
      drawing.current?.erase();
      drawing.current = null;
    };
  }, [content, theme]);
  useEffect(() => drawing.current?.mark(marker), [marker]);

  const columns: Column<string>[] = [
    { header: xTitle, cell: (text) => text },
    ...series.map(({ name, values }) => ({
      header: name,
      isNumeric: true,
      cell: (_: string, index: number) => {
        const value = values[index];
        return typeof value === 'number' ? format(value) : '–';
      },
    })),
  ];
  return (
    <div className={styles.chart}>
      <div className={styles.frame} style={{ height }}>
        <canvas ref={canvas} role="img" aria-label={label} />
      </div>
      <details onToggle={(event) => setFiguresShown(event.currentTarget.open)}>
        <summary>Show the figures</summary>
        {areFiguresShown && (
          <DataTable label={label} columns={columns} rows={labels} rowKey={(_, index) => index} />
        )}
      </details>
    </div>
  );
}

/** Lines differ in dash and marker as well as in colour, and the figures come as a table too. */
export function LineChart(props: ChartProps): ReactNode {
  return <Chart type="line" {...props} />;
}

export function BarChart(props: ChartProps): ReactNode {
  return <Chart type="bar" {...props} />;
}
