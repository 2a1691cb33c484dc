import { entryOf } from '../../support/collections.ts';
import { badInput } from '../../support/refusal.ts';
import { cleanName, MAX_TITLE_LENGTH } from '../../support/text.ts';
import type { LeagueGame } from '../league-game.ts';
import { keyOfName } from '../people/names.ts';

/** The kind of every game that the service does not referee. */
export const OTHER = 'OTHER';

/** A game that a league can record. A refereed game's id is its kind. */
export interface Title {
  readonly id: string;
  readonly kind: string;
  readonly name: string;
  readonly nameKey: string;
  readonly lowestWins: boolean;
}

export interface TitleRow extends Omit<Title, 'kind' | 'nameKey'> {
  readonly nameKey: string | null;
  readonly mergedInto: string | null;
}

/** How a result or a night's table stores its game. */
export interface StoredGame {
  readonly kind: string;
  /** Set only for a league's own title, and perhaps one that was merged away since. */
  readonly titleId?: string | null;
}

/** How a request names a game: by kind, by title, or by both. */
export interface GameRequest {
  readonly kind?: string | null;
  readonly title?: string | null;
}

export function storedGameOf({ id, kind }: Title): Required<StoredGame> {
  return { kind, titleId: kind === OTHER ? id : null };
}

export function cleanTitleName(text: string, field = 'title'): string {
  return cleanName(field, text, MAX_TITLE_LENGTH);
}

function refereed(kind: string, name: string): Title {
  return { id: kind, kind, name, nameKey: keyOfName(name), lowestWins: false };
}

/** The refereed games and a league's own. As with members, a merge rewrites no result. */
export class TitleCatalogue {
  /** The refereed games first. */
  readonly all: readonly Title[];
  private readonly byAnyId: Map<string, Title>;
  private readonly byNameKey: ReadonlyMap<string, Title>;
  private readonly formerNames = new Map<string, Set<string>>();

  constructor(rows: readonly TitleRow[], games: readonly LeagueGame[]) {
    const own = rows.flatMap(({ id, name, nameKey, lowestWins }) =>
      nameKey === null ? [] : { id, kind: OTHER, name, nameKey, lowestWins },
    );
    this.all = [...games.map(({ rules }) => refereed(rules.kind, rules.title)), ...own];
    this.byAnyId = new Map(this.all.map((title) => [title.id, title]));
    for (const { id, name, mergedInto } of rows) {
      if (mergedInto === null) continue;
      this.byAnyId.set(id, this.get(mergedInto));
      entryOf(this.formerNames, mergedInto, () => new Set<string>()).add(name);
    }
    this.byNameKey = new Map(this.all.toReversed().map((title) => [title.nameKey, title]));
  }

  /** For a stored id. One that is unknown is the kind of a game from a newer release. */
  get(storedId: string): Title {
    return this.byAnyId.get(storedId) ?? refereed(storedId, storedId);
  }

  /** A night's table may be newer than the catalogue, and then only its kind is known. */
  of({ kind, titleId }: StoredGame): Title {
    return this.byAnyId.get(titleId ?? kind) ?? this.get(kind);
  }

  /** Its earlier names and those of titles merged into it, unless a title has them now. */
  formerNamesOf({ id }: Title): string[] {
    return [...(this.formerNames.get(id) ?? [])].filter((name) => !this.named(name)).sort();
  }

  /** In any letter case. */
  named(name: string): Title | undefined {
    return this.byNameKey.get(keyOfName(name));
  }

  /** The one game that a request names. Undefined for a title that the league does not have. */
  find({ kind, title }: GameRequest): Title | undefined {
    const byKind = kind && kind !== OTHER ? this.get(kind) : undefined;
    if (title === null || title === undefined) {
      if (byKind) return byKind;
      throw badInput('title', 'Say which game it is: give its title.');
    }
    const byName = this.named(cleanTitleName(title));
    if (byKind && byKind !== byName) {
      const advice = `Leave the kind out, or make it ${OTHER}.`;
      throw badInput('title', `The kind says ${byKind.name}, and the title does not. ${advice}`);
    }
    return byName;
  }
}
