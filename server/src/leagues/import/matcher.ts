import { entryOf } from '../../support/collections.ts';
import { sha256 } from '../../support/ids.ts';
import { keyOfName } from '../people/names.ts';
import { type Fault, faultOfText, looseKeyOf, tidyName } from './cells.ts';
import { nearestAmong } from './near-names.ts';

/** What the organiser says that a name or a title in the file stands for. */
export interface MatchChoice {
  readonly name: string;
  /** One that the league has, or a new one. */
  readonly countAs?: string | null;
  readonly leaveOut?: boolean | null;
}

export interface Known {
  readonly name: string;
  /** Given, it is matched by these too, and whatever its punctuation. */
  readonly spellings?: readonly string[];
}

/** What an earlier import took a name for, as the league calls that now. */
export interface Remembered {
  readonly hash: string;
  readonly name: string;
  /** The source for which the organiser chose it. There it goes before one of that very name. */
  readonly chosenFor: string | null;
}

export interface Match {
  /** As the file first spells it. */
  readonly name: string;
  readonly countsAs: string;
  readonly isNew: boolean;
  readonly isLeftOut: boolean;
  readonly isChosen: boolean;
}

export interface Matchable<T extends Known = Known> {
  readonly known: readonly T[];
  /** The latest first. */
  readonly remembered: readonly Remembered[];
}

export function hashOfName(name: string): string {
  return sha256(keyOfName(name)).slice(0, 22);
}

/** Matches a file's names, or its titles, to the league's. */
export class Matcher {
  private readonly bySpelling = new Map<string, Match>();
  private readonly byKey = new Map<string, Match>();
  private readonly known = new Map<string, string>();
  private readonly loosely = new Map<string, string>();
  private readonly newNames = new Map<string, string>();
  private readonly remembered = new Map<string, Remembered>();
  private readonly choices: ReadonlyMap<string, MatchChoice>;
  private readonly nearest: (name: string) => string | null;

  constructor(
    { known, remembered }: Matchable,
    choices: readonly MatchChoice[],
    private readonly source: string,
    private readonly clean: (name: string) => string,
  ) {
    for (const { name, spellings } of known) {
      entryOf(this.known, keyOfName(name), () => name);
      for (const key of spellings ? [looseKeyOf(name), ...spellings] : [])
        this.loosely.set(key, name);
    }
    for (const each of remembered) entryOf(this.remembered, each.hash, () => each);
    this.choices = new Map(choices.map((choice) => [keyOfName(tidyName(choice.name)), choice]));
    this.nearest = nearestAmong(known.map(({ name }) => name));
  }

  match(name: string): Match {
    return entryOf(this.bySpelling, name, () =>
      entryOf(this.byKey, keyOfName(name), () => this.find(name)),
    );
  }

  /** Why the league could not store it. */
  faultOf({ countsAs, isNew, isLeftOut }: Match): Fault | null {
    return isNew && !isLeftOut ? faultOfText(countsAs, this.clean) : null;
  }

  /** The one that a new name nearly is. */
  suggestionFor({ name, isNew, isChosen, isLeftOut }: Match): string | null {
    return !isNew || isChosen || isLeftOut ? null : this.nearest(name);
  }

  private find(name: string): Match {
    const choice = this.choices.get(keyOfName(name));
    const earlier = this.remembered.get(hashOfName(name));
    const chosen =
      tidyName(choice?.countAs ?? '') || (earlier?.chosenFor === this.source ? earlier.name : '');
    const wanted = chosen || name;
    const known =
      this.known.get(keyOfName(wanted)) ??
      this.loosely.get(looseKeyOf(wanted)) ??
      (chosen ? undefined : earlier?.name);
    return {
      name,
      countsAs: known ?? entryOf(this.newNames, keyOfName(wanted), () => wanted),
      isNew: known === undefined,
      isLeftOut: choice?.leaveOut === true,
      isChosen: chosen !== '',
    };
  }
}
