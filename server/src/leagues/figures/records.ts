import { entryOf } from '../../support/collections.ts';
import { eachInSlices } from '../../support/slices.ts';
import type { FeatsInGame, LeagueGame, Mark } from '../league-game.ts';
import { compareText } from './order.ts';
import type { History, MemberNames } from './types.ts';

export interface LeagueRecord {
  readonly kind: string;
  readonly title: string;
  readonly explanation: string;
  /** Null while nobody holds it. */
  readonly value: number | null;
  readonly holders: readonly (Mark & { readonly memberId: string })[];
}

export async function recordsOf(
  history: History,
  names: MemberNames,
  games: readonly LeagueGame[],
): Promise<LeagueRecord[]> {
  /** By kind of game, and then by member. */
  const careers = new Map<string, Map<string, FeatsInGame<object>[]>>();
  await eachInSlices(history, ({ id, kind, places }) => {
    const ofKind = entryOf(careers, kind, () => new Map<string, FeatsInGame<object>[]>());
    const honours = games.find(({ rules }) => rules.kind === kind)?.honours;
    for (const { memberId, feats, ...stored } of places) {
      if (!feats) continue;
      const named = honours?.withNames?.({ ...stored, feats }, (other) => names.get(other).name);
      entryOf(ofKind, memberId, () => []).push({ resultId: id, feats: named ?? feats });
    }
  });
  return games.flatMap(({ rules, honours }) => {
    const byName = [...(careers.get(rules.kind) ?? [])].sort(([a], [b]) =>
      compareText(names.nameKeyOf(a), names.nameKeyOf(b)),
    );
    return Object.entries(honours?.records ?? {}).map(([kind, rule]) => {
      const marks = byName.flatMap(([memberId, career]) => {
        const mark = rule.measure(career);
        return mark ? [{ ...mark, memberId }] : [];
      });
      const value = marks.length === 0 ? null : Math.max(...marks.map((mark) => mark.value));
      const holders = marks.filter((mark) => mark.value === value);
      return { kind, title: rule.title, explanation: rule.explanation, value, holders };
    });
  });
}
