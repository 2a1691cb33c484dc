import type { Transaction } from '../../db/database.ts';
import { batchedLists } from '../../support/batched.ts';
import { eachInSlices } from '../../support/slices.ts';
import { dayAt } from '../calendar.ts';
import type { LeagueSnapshot } from '../snapshot/snapshot.ts';
import type { LeagueView } from '../snapshot/view.ts';
import { OTHER } from '../titles/catalogue.ts';
import type { HeldOrigin } from './compare.ts';
import type { LeagueFacts } from './interpreter.ts';
import type { Remembered } from './matcher.ts';
import type { Provenance } from './statements.ts';

export const IMPORTS_LISTED = 50;
const IMPORTS_REMEMBERED = 20;

export interface PastImport {
  readonly id: string;
  readonly at: Date;
  readonly source: string;
  readonly fileName: string;
  readonly resultCount: number;
  readonly pointsCount: number;
  readonly undoneAt: Date | null;
}

export type StoredMatch = readonly [hashOfName: string, id: string, isChosen: boolean];
export type StoredMatches = Readonly<Record<'names' | 'titles', readonly StoredMatch[]>>;

export class PastImports {
  constructor(private readonly db: Transaction) {}

  async list(view: LeagueView): Promise<PastImport[]> {
    return view.isOrganiser ? this.load(view.snapshot.league.id) : [];
  }

  private readonly load = batchedLists(
    ({ leagueId }) => leagueId,
    (leagueIds: string[]) => this.db.$queryRaw<(PastImport & { leagueId: string })[]>`
      SELECT latest.* FROM unnest(${leagueIds}::text[]) league (id), LATERAL (
        SELECT id, league_id AS "leagueId", revision, at, source, file_name AS "fileName",
          result_count AS "resultCount", points_count AS "pointsCount", undone_at AS "undoneAt"
        FROM league_imports WHERE league_id = league.id
        ORDER BY revision DESC LIMIT ${IMPORTS_LISTED}
      ) latest ORDER BY revision DESC`,
  );
}

/** With what earlier imports took each name for, so that a later export follows renames and merges. */
export async function factsOf(
  db: Transaction,
  snapshot: LeagueSnapshot,
  now: number,
): Promise<LeagueFacts> {
  const { league, roster, titles, games } = snapshot;
  const imports = await db.leagueImport.findMany({
    where: { leagueId: league.id, undoneAt: null, revision: { lte: league.revision } },
    select: { source: true, matches: true },
    orderBy: { revision: 'desc' },
    take: IMPORTS_REMEMBERED,
  });
  const remembered = (
    list: keyof StoredMatches,
    nameOf: (id: string) => string | undefined,
  ): Remembered[] =>
    imports.flatMap(({ source, matches }) =>
      (matches as unknown as StoredMatches)[list].flatMap(([hash, id, isChosen]) => {
        const name = nameOf(id);
        return name === undefined ? [] : { hash, name, chosenFor: isChosen ? source : null };
      }),
    );
  const played = await snapshot.figures.titlesPlayed();
  const listed = titles.all.filter(({ id, kind }) => kind !== OTHER || played.has(id));
  const spellingsOf = (kind: string): readonly string[] | undefined =>
    kind === OTHER ? undefined : (games.find(({ rules }) => rules.kind === kind)?.spellings ?? []);
  return {
    timeZone: league.timeZone,
    today: dayAt(now, league.timeZone),
    members: {
      known: roster.all.map(({ name }) => ({ name })),
      remembered: remembered('names', (id) => roster.find(roster.get(id).id)?.name),
    },
    titles: {
      known: listed.map(({ name, kind, lowestWins }) => ({
        name,
        kind,
        lowestWins,
        spellings: spellingsOf(kind),
      })),
      remembered: remembered('titles', (id) => titles.get(id).name),
    },
  };
}

type ItemLine = HeldOrigin & { readonly id: string; readonly isReplaced: boolean };

/** It comes as lines of JSON, so that a long history is parsed a few lines at a time. */
export async function readProvenance(db: Transaction, leagueId: string): Promise<Provenance> {
  const [row] = await db.$queryRaw<{ lines: string | null }[]>`
    SELECT string_agg(row_to_json(origin)::text, chr(10)) AS lines FROM (
      SELECT item.id, import_id AS "importId", key, source_key AS "sourceKey",
        coalesce(source, 'SHEET') AS source, replaced_by IS NOT NULL AS "isReplaced"
      FROM league_import_items item LEFT JOIN league_imports ON league_imports.id = import_id
      WHERE item.league_id = ${leagueId}
      UNION ALL
      -- What 0.1.0 imported has a key, and unlike a typed result no hash.
      SELECT id, NULL, origin_key, NULL, 'SHEET', false FROM league_results
      WHERE league_id = ${leagueId} AND origin_key IS NOT NULL AND origin_hash IS NULL
    ) origin`;
  const origins = new Map<string, HeldOrigin>();
  const replacedIds = new Set<string>();
  await eachInSlices(row?.lines?.split('\n') ?? [], (line) => {
    const { id, isReplaced, ...origin } = JSON.parse(line) as ItemLine;
    origins.set(id, origin);
    if (isReplaced) replacedIds.add(id);
  });
  return { origins, replacedIds };
}
