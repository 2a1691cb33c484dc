import { sha256 } from '../../support/ids.ts';
import { keyOfName } from '../people/names.ts';
import { OTHER } from '../titles/catalogue.ts';
import { Fault } from './cells.ts';
import { outcomeOf } from './placing.ts';
import type { NightPoints, Play } from './play.ts';

/** Tells what a file said apart from all else, whatever the organiser or the league made of it since. */
export interface Origin {
  readonly key: string;
  readonly sourceKey: string | null;
  /** The key that 0.1.0 gave the same rows. */
  readonly formerKey: string | null;
}

/** Stored keys depend on the very text that is hashed here. Use one for each import. */
export class Origins {
  private readonly counts = new Map<string, number>();

  constructor(private readonly source: string) {}

  ofPlay(play: Play, kind: string): Origin {
    const { day, title, round, table, sourceId } = play;
    const entries = play.entries.map(({ name, place, isWinner, score, team }) =>
      JSON.stringify([keyOfName(name), place, isWinner === true, score, team]),
    );
    return {
      key: this.keyOf([sourceId ?? null, day, keyOfName(title), round, table, entries.sort()]),
      sourceKey: sourceId === undefined ? null : sha256(`${this.source} ${sourceId}`),
      formerKey: kind === OTHER || sourceId !== undefined ? null : this.formerKeyOf(play, kind),
    };
  }

  ofPoints({ day, name, points }: NightPoints): Origin {
    return { key: this.keyOf([day, keyOfName(name), points]), sourceKey: null, formerKey: null };
  }

  /** 0.1.0 read no scores. */
  private formerKeyOf({ day, round, table, entries }: Play, kind: string): string | null {
    const unscored = entries.map((entry) => ({ ...entry, score: null }));
    const outcome = outcomeOf({ entries: unscored }, { kind, lowestWins: false });
    if (outcome instanceof Fault) return null;
    return this.keyOf([
      day,
      kind,
      round,
      table,
      outcome.places.map(({ key, place }) => [key, place]),
    ]);
  }

  /** Two games of one file may say the same, so the key counts them. */
  private keyOf(said: readonly unknown[]): string {
    const content = JSON.stringify(said);
    const count = (this.counts.get(content) ?? 0) + 1;
    this.counts.set(content, count);
    return sha256(`import ${count} ${content}`);
  }
}
