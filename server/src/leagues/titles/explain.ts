import { DEFAULT_SCHEME, explainScheme } from '../figures/points.ts';
import type { Season } from '../snapshot/rows.ts';
import type { LeagueSnapshot } from '../snapshot/snapshot.ts';

const MOST_TITLES_NAMED = 8;
const SIDES =
  'Teammates each score for their side’s place, and never beat or tie each other. A co-operative or solo game gives 1 point, and 1 more for a win.';

function explainTitles(names: readonly string[]): string {
  if (names.length > MOST_TITLES_NAMED) return `Only the ${names.length} games on its list count.`;
  const list = new Intl.ListFormat('en-GB').format(names);
  return `Only ${list} ${names.length === 1 ? 'counts' : 'count'}.`;
}

/** How standings are worked out. It speaks of teams only to a league that has had any. */
export function explainStandings({ titles, figures }: LeagueSnapshot, season?: Season): string {
  const names = season?.titleIds?.map((id) => titles.get(id).name);
  const sentences = [
    names && explainTitles(names),
    explainScheme(season ?? DEFAULT_SCHEME),
    figures.hasSides && SIDES,
  ];
  return sentences.filter(Boolean).join(' ');
}
