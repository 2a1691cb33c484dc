export function percentile(samples: readonly number[], fraction: number): number {
  const sorted = Float64Array.from(samples).sort();
  return sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * fraction))] ?? NaN;
}

export function median(samples: readonly number[]): number {
  return percentile(samples, 0.5);
}

export function rounded(value: number, digits: number): number {
  return Number(value.toFixed(digits));
}

export interface Spread {
  readonly median: number;
  readonly lowest: number;
  readonly highest: number;
}

export function spreadOf(samples: readonly number[]): Spread {
  const [lowest, highest] = [Math.min(...samples), Math.max(...samples)];
  return {
    median: rounded(median(samples), 2),
    lowest: rounded(lowest, 2),
    highest: rounded(highest, 2),
  };
}
