import { loadPage, type Page, type PageRequest, type Position } from '../../support/pages.ts';
import type { LeagueView, Seen } from './view.ts';

/** A page of a list that a snapshot holds. It goes on by time when a cursor's item has moved or gone. */
export function pageOf<T>(
  view: LeagueView,
  newestFirst: readonly T[],
  positionOf: (item: T) => { readonly at: number; readonly id: string },
  request: PageRequest,
): Promise<Page<Seen<T>>> {
  const startAfter = ({ at, id }: Position): number => {
    const time = at.getTime();
    const index = newestFirst.findIndex((item) => {
      const position = positionOf(item);
      return position.at < time || (position.at === time && position.id === id);
    });
    const item = newestFirst[index];
    if (item === undefined) return newestFirst.length;
    return positionOf(item).at === time ? index + 1 : index;
  };
  return loadPage(request, {
    find: (take, after) => {
      const start = after ? startAfter(after) : 0;
      return Promise.resolve(newestFirst.slice(start, start + take));
    },
    positionOf: (item) => ({ id: positionOf(item).id, at: new Date(positionOf(item).at) }),
    toNode: (it) => ({ view, it }),
  });
}
