import { formatNumber } from '@/kit/index.ts';

export function formatSize(bytes: number): string {
  const megabytes = bytes / 1024 ** 2;
  if (megabytes < 1) return `${Math.ceil(bytes / 1024)} KB`;
  return megabytes < 1000 ? `${Math.round(megabytes)} MB` : `${formatNumber(megabytes / 1024)} GB`;
}
