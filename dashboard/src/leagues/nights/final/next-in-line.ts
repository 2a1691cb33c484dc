import {
  FinalContendersDocument,
  type MemberNameFragment,
  type NightDeskFragment,
} from '@/generated/graphql.ts';
import { useLoad } from '@/kit/index.ts';
import { withoutTable } from '../tables.ts';
import type { Final } from './final-stage.tsx';

const LAST = Number.MAX_SAFE_INTEGER;

/** Those who could stand in, by their place in a heat and then in the season's standings. */
export function useNextInLine(night: NightDeskFragment, final: Final): MemberNameFragment[] {
  const variables = { id: night.league?.id ?? '', seasonId: final.seasonId };
  const standings = useLoad(FinalContendersDocument, variables).data?.league?.standings ?? [];
  const positions = new Map(standings.map(({ member }, index) => [member.id, index]));
  const places = new Map(
    night.tables
      .filter(({ id }) => final.heats.some(({ tableId }) => tableId === id))
      .flatMap(({ result }) => result?.places ?? [])
      .map(({ member, place }) => [member.id, place]),
  );
  return withoutTable(night).sort(
    (a, b) =>
      (places.get(a.id) ?? LAST) - (places.get(b.id) ?? LAST) ||
      (positions.get(a.id) ?? LAST) - (positions.get(b.id) ?? LAST),
  );
}
