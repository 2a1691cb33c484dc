import { checkRoomFor } from '../../db/counted-limits.ts';
import { insertRows } from '../../db/insert-rows.ts';
import { newId } from '../../support/ids.ts';
import { itemAt } from '../../support/random.ts';
import { badInput } from '../../support/refusal.ts';
import { MAX_TITLES, MAX_TITLES_IN_A_SEASON } from '../limits.ts';
import { keyOfName } from '../people/names.ts';
import type { Locked } from '../snapshot/cache.ts';
import { cleanTitleName, type GameRequest, OTHER, type Title } from './catalogue.ts';

export interface TitleWish {
  readonly name: string;
  /** Remembered if it is given. */
  readonly lowestWins?: boolean | null;
}

/**
 * The title for each wish, in their order. Those that the league lacks are made. The snapshot does
 * not learn of them, so call it once in a change.
 */
export async function findOrMakeTitles(
  { tx, snapshot, revise }: Locked,
  wishes: readonly TitleWish[],
): Promise<Title[]> {
  const { titles, figures, league } = snapshot;
  const played = await figures.titlesPlayed();
  const wanted = new Map<string, Title>();
  const keys = wishes.map((wish) => {
    const name = cleanTitleName(wish.name);
    const nameKey = keyOfName(name);
    const known = titles.named(name);
    const title = wanted.get(nameKey) ?? {
      ...(known ?? { id: newId(), kind: OTHER, name, nameKey, lowestWins: false }),
      // A spelling whose results were all corrected or voided does not outlive them.
      ...(known?.kind === OTHER && !played.has(known.id) && { name }),
    };
    const lowestWins = title.kind === OTHER && (wish.lowestWins ?? title.lowestWins);
    wanted.set(nameKey, { ...title, lowestWins });
    return nameKey;
  });

  const made: Title[] = [];
  for (const title of wanted.values()) {
    const { id, name, lowestWins } = title;
    const known = titles.named(name);
    if (known?.name === name && known.lowestWins === lowestWins) continue;
    revise();
    if (known) await tx.leagueTitle.update({ where: { id }, data: { name, lowestWins } });
    else made.push(title);
  }
  const ownCount = titles.all.length - snapshot.games.length;
  if (made.length > 0) checkRoomFor('titles in a league', ownCount + made.length, MAX_TITLES);
  await insertRows(tx, 'league_titles', made, ({ id, name, nameKey, lowestWins }) => ({
    id,
    league_id: league.id,
    name,
    name_key: nameKey,
    lowest_wins: lowestWins,
  }));
  return keys.flatMap((key) => wanted.get(key) ?? []);
}

/** The one game that a request names, which is made if it is new to the league. */
export async function findOrMakeTitle(
  locked: Locked,
  request: GameRequest & Pick<TitleWish, 'lowestWins'>,
): Promise<Title> {
  const known = locked.snapshot.titles.find(request);
  if (known && known.kind !== OTHER) return known;
  const wish = { name: request.title ?? '', lowestWins: request.lowestWins };
  return itemAt(await findOrMakeTitles(locked, [wish]), 0);
}

/** For the games that a season lists. None stands for all. */
export async function titleIdsOfSeason(
  locked: Locked,
  names: readonly string[] | null | undefined,
): Promise<string[]> {
  if (!names) return [];
  if (names.length < 1 || names.length > MAX_TITLES_IN_A_SEASON) {
    const message = `List 1 to ${MAX_TITLES_IN_A_SEASON} games, or leave the list out to count all.`;
    throw badInput('titles', message);
  }
  const wishes = names.map((name) => ({ name: cleanTitleName(name, 'titles') }));
  return [...new Set((await findOrMakeTitles(locked, wishes)).map(({ id }) => id))];
}
