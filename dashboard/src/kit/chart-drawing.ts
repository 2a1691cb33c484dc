import {
  BarController,
  BarElement,
  CategoryScale,
  Chart,
  type ChartDataset,
  Legend,
  LinearScale,
  LineController,
  LineElement,
  type Plugin,
  PointElement,
  type PointStyle,
  Tooltip,
} from 'chart.js';

Chart.register(
  BarController,
  BarElement,
  CategoryScale,
  Legend,
  LinearScale,
  LineController,
  LineElement,
  PointElement,
  Tooltip,
);

export interface ChartSpec {
  readonly type: 'line' | 'bar';
  readonly xTitle: string;
  /** One for each point along the bottom. */
  readonly labels: readonly string[];
  /** A null value is a point with no figure. */
  readonly series: readonly {
    readonly name: string;
    readonly values: readonly (number | null)[];
  }[];
  readonly min?: number;
  readonly max?: number;
  readonly format: (value: number) => string;
}

const colorTokens = [
  '--blue-text',
  '--orange',
  '--good-text',
  '--purple-text',
  '--bad-text',
  '--ink-soft',
  '--orange-text',
];
const dashes = [[], [9, 5], [2, 5], [12, 4, 2, 4]];
const markers: PointStyle[] = ['circle', 'rect', 'triangle', 'rectRot', 'crossRot'];
const mostMarkedPoints = 30;

const token = (name: string): string =>
  getComputedStyle(document.documentElement).getPropertyValue(name);

function datasetsOf({ type, labels, series }: ChartSpec): ChartDataset<'line' | 'bar'>[] {
  return series.map(({ name, values }, index) => {
    const color = token(colorTokens[index % colorTokens.length] ?? '--ink');
    const shared = { label: name, data: [...values], borderColor: color, backgroundColor: color };
    if (type === 'bar') return { ...shared, borderRadius: 6, maxBarThickness: 44 };
    const isSparse = values.filter((value) => value !== null).length === 1;
    return {
      ...shared,
      borderWidth: 2.5,
      borderDash: dashes[index % dashes.length],
      borderJoinStyle: 'round',
      pointStyle: markers[index % markers.length],
      pointRadius: labels.length > mostMarkedPoints && !isSparse ? 0 : 4,
      spanGaps: true,
      clip: 8,
    };
  });
}

function markerAt(currentIndex: () => number | undefined): Plugin {
  return {
    id: 'marker',
    beforeDatasetsDraw({ ctx, chartArea, scales }) {
      const index = currentIndex();
      if (index === undefined) return;
      ctx.save();
      ctx.fillStyle = token('--ink');
      ctx.fillRect(
        (scales.x?.getPixelForValue(index) ?? 0) - 1,
        chartArea.top,
        2,
        chartArea.height,
      );
      ctx.restore();
    },
  };
}

export interface Drawing {
  /** Puts an upright line at the label with this index. */
  readonly mark: (index: number | undefined) => void;
  readonly erase: () => void;
}

export function drawChart(canvas: HTMLCanvasElement, spec: ChartSpec): Drawing {
  let marker: number | undefined;
  const { type, labels, series, xTitle, min, max, format } = spec;
  const isWhole = series.every(({ values }) =>
    values.every((value) => Number.isInteger(value ?? 0)),
  );
  Chart.defaults.font.family = token('--font-body');
  Chart.defaults.font.size = 13;
  Chart.defaults.color = token('--ink-soft');
  const chart = new Chart(canvas, {
    type,
    data: { labels: [...labels], datasets: datasetsOf(spec) },
    plugins: [markerAt(() => marker)],
    options: {
      animation: false,
      maintainAspectRatio: false,
      interaction: { mode: 'index', intersect: false },
      scales: {
        x: {
          title: { display: true, text: xTitle },
          offset: type === 'bar' || labels.length === 1,
          grid: { display: false },
          border: { color: token('--line-strong') },
          ticks: { maxRotation: 0, autoSkipPadding: 16 },
        },
        y: {
          min,
          max,
          grid: { color: token('--line') },
          border: { display: false },
          ticks: {
            maxTicksLimit: 6,
            precision: isWhole && max !== 1 ? 0 : undefined,
            callback: (value) => format(Number(value)),
          },
        },
      },
      plugins: {
        legend: {
          display: series.length > 1,
          position: 'bottom',
          labels: {
            boxWidth: 28,
            boxHeight: type === 'line' ? 0 : 12,
          },
        },
        tooltip: {
          callbacks: {
            label: ({ dataset, raw }) =>
              `${dataset.label}: ${raw === null ? '–' : format(Number(raw))}`,
          },
        },
      },
    },
  });
  return {
    mark(index) {
      marker = index;
      chart.draw();
    },
    erase: () => chart.destroy(),
  };
}
