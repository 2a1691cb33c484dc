import type { Option } from '@/kit/index.ts';

/** In the order of the alphabet, as a long list is searched that way. */
export function titleOptions(titles: readonly { readonly name: string }[]): Option<string>[] {
  return titles
    .map(({ name }) => ({ value: name, label: name }))
    .sort((a, b) => a.label.localeCompare(b.label));
}

export function isSameTitle(a: string, b: string): boolean {
  return a.trim().toLowerCase() === b.trim().toLowerCase();
}

export function titleNamed<Title extends { readonly name: string }>(
  titles: readonly Title[],
  wanted: string,
): Title | undefined {
  return titles.find(({ name }) => isSameTitle(name, wanted));
}
