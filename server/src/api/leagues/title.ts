import { Field, Int, ObjectType } from 'type-graphql';
import type { History } from '../../leagues/figures/types.ts';
import type { LeagueView, Seen } from '../../leagues/snapshot/view.ts';
import { OTHER, type Title } from '../../leagues/titles/catalogue.ts';
import { GameKindEnum } from '../games/enums.ts';
import { DateScalar } from '../scalars.ts';

@ObjectType({ description: 'A game that a league plays: one that is refereed here, or its own.' })
export class LeagueTitle {
  @Field(() => String, { description: 'The `title` that names it, in any letter case.' })
  readonly name: string;

  @Field(() => GameKindEnum, { description: "OTHER for a league's own." })
  readonly kind: string;

  @Field(() => Boolean, { description: 'Whether the lowest score wins, as it was last said.' })
  readonly lowestWins: boolean;

  @Field(() => Boolean, { description: 'False until it is played with more than one side.' })
  readonly hasRatings: boolean;

  @Field(() => Int, { description: 'How many of its results are not void.' })
  readonly resultCount: number;

  @Field(() => DateScalar, { nullable: true, description: 'The date of the latest of those.' })
  readonly lastPlayedOn: string | null;

  constructor({ name, kind, lowestWins }: Title, results: History = []) {
    this.name = name;
    this.kind = kind;
    this.lowestWins = lowestWins;
    this.hasRatings = results.some(({ isWon }) => isWon === null);
    this.resultCount = results.length;
    this.lastPlayedOn = results.at(-1)?.day ?? null;
  }

  static async of({ view, it }: Seen<Title>): Promise<LeagueTitle> {
    return new LeagueTitle(it, (await view.snapshot.figures.titlesPlayed()).get(it.id));
  }

  static async all({ snapshot: { titles, figures } }: LeagueView): Promise<LeagueTitle[]> {
    const played = await figures.titlesPlayed();
    const unplayed = titles.all.filter(({ id, kind }) => kind !== OTHER && !played.has(id));
    return [
      ...[...played].map(([id, results]) => new LeagueTitle(titles.get(id), results)),
      ...unplayed.map((title) => new LeagueTitle(title)),
    ];
  }
}
