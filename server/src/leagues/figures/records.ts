import { entryOf } from '../../support/collections.ts';
import { eachInSlices } from '../../support/slices.ts';
import type { FeatsInGame, LeagueGame, Mark } from '../league-game.ts';
import { compareText } from './order.ts';
import type { History, MemberNames, NameKeyOf } from './types.ts';

export interface LeagueRecord {
  readonly kind: string;
  readonly title: string;
  readonly explanation: string;
  /** Whether only games that were played on this service count. */
  readonly isRefereed: boolean;
  /** Null while nobody holds it. */
  readonly value: number | null;
  readonly holders: readonly (Mark & { readonly memberId: string })[];
}

/** The highest of the members' marks, and all who have it, by name. */
export function bestOf(
  marksByMember: readonly (readonly [string, Mark | null])[],
  nameKeyOf: NameKeyOf,
): Pick<LeagueRecord, 'value' | 'holders'> {
  const marks = marksByMember.flatMap(([memberId, mark]) => (mark ? { ...mark, memberId } : []));
  const value = marks.length === 0 ? null : Math.max(...marks.map((mark) => mark.value));
  const holders = marks
    .filter((mark) => mark.value === value)
    .sort((a, b) => compareText(nameKeyOf(a.memberId), nameKeyOf(b.memberId)));
  return { value, holders };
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
  return games.flatMap(({ rules, honours }) =>
    Object.entries(honours?.records ?? {}).map(([kind, rule]) => {
      const marks = [...(careers.get(rules.kind) ?? [])].map(
        ([memberId, career]) => [memberId, rule.measure(career)] as const,
      );
      const { title, explanation } = rule;
      return { kind, title, explanation, isRefereed: true, ...bestOf(marks, names.nameKeyOf) };
    }),
  );
}
