import type { Option } from '@/kit/index.ts';

/** In the order of the alphabet, as a long list is searched that way. */
export function titleOptions(titles: readonly { readonly name: string }[]): Option<string>[] {
  return titles
    .map(({ name }) => ({ value: name, label: name }))
    .sort((a, b) => a.label.localeCompare(b.label));
}
