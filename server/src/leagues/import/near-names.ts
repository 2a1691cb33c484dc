import { foldAccents } from '../../support/text.ts';
import { looseKeyOf } from './cells.ts';

/** Equal but for one letter that is added, dropped or changed, or two that are swapped. */
function isOneSlipApart(a: string, b: string): boolean {
  if (Math.min(a.length, b.length) < 4 || Math.abs(a.length - b.length) > 1) return false;
  let same = 0;
  while (same < a.length && a[same] === b[same]) same++;
  const [x, y] = [a.slice(same), b.slice(same)];
  if (/^\d/.test(x) || /^\d/.test(y)) return false;
  const isSwap = x[0] === y[1] && x[1] === y[0] && x.slice(2) === y.slice(2);
  return isSwap || x.slice(1) === y.slice(1) || x.slice(1) === y || x === y.slice(1);
}

/** Finds the only one of `names` that a name nearly is: but for accents, a slip of the finger, or a surname. */
export function nearestAmong(names: readonly string[]): (name: string) => string | null {
  const formsOf = (name: string): { name: string; loose: string; words: string } => ({
    name,
    loose: looseKeyOf(name),
    words: `${foldAccents(name)} `,
  });
  const candidates = names.map(formsOf);
  return (name) => {
    const { loose, words } = formsOf(name);
    const same = candidates.filter((other) => loose !== '' && other.loose === loose);
    const near = candidates.filter(
      (other) =>
        other.words.startsWith(words) ||
        words.startsWith(other.words) ||
        isOneSlipApart(loose, other.loose),
    );
    const [only, second] = same.length > 0 ? same : near;
    return only && !second ? only.name : null;
  };
}
