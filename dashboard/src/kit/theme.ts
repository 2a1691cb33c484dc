import { writeStored } from '@/api/storage.ts';

export type Theme = 'light' | 'dark';

const storageKey = 'recall-night.theme';

/** Runs before the first paint, so that the dark theme does not start with a white flash. */
export const applyThemeScript = `{
  let theme = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
  try { theme = localStorage.getItem('${storageKey}') || theme; } catch {}
  document.documentElement.dataset.theme = theme;
}`;

export function currentTheme(): Theme {
  return document.documentElement.dataset.theme === 'dark' ? 'dark' : 'light';
}

export function chooseTheme(theme: Theme): void {
  document.documentElement.dataset.theme = theme;
  writeStored(storageKey, theme);
}

export function watchTheme(onChange: () => void): () => void {
  const observer = new MutationObserver(onChange);
  observer.observe(document.documentElement, { attributeFilter: ['data-theme'] });
  return () => observer.disconnect();
}
