import { Field, Int, ObjectType } from 'type-graphql';
import type { History } from '../../leagues/figures/types.ts';
import type { LeagueView, Seen } from '../../leagues/snapshot/view.ts';
import { OTHER, type Title, type TitleCatalogue } from '../../leagues/titles/catalogue.ts';
import { GameKindEnum } from '../games/enums.ts';
import { DateScalar } from '../scalars.ts';

@ObjectType({ description: 'A game that a league plays: one that is refereed here, or its own.' })
export class LeagueTitle {
  @Field(() => String, { description: 'The `title` that names it, in any letter case.' })
  readonly name: string;

  @Field(() => [String], {
    description: 'What it and the titles merged into it were called, for following old links.',
  })
  readonly formerNames: string[];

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

  constructor(titles: TitleCatalogue, title: Title, results: History = []) {
    const { name, kind, lowestWins } = title;
    this.name = name;
    this.formerNames = titles.formerNamesOf(title);
    this.kind = kind;
    this.lowestWins = lowestWins;
    this.hasRatings = results.some(({ isWon }) => isWon === null);
    this.resultCount = results.length;
    this.lastPlayedOn = results.at(-1)?.day ?? null;
  }

  static async of({ view, it }: Seen<Title>): Promise<LeagueTitle> {
    const { titles, figures } = view.snapshot;
    return new LeagueTitle(titles, it, (await figures.titlesPlayed()).get(it.id));
  }

  static async all({ snapshot: { titles, figures } }: LeagueView): Promise<LeagueTitle[]> {
    const played = await figures.titlesPlayed();
    const unplayed = titles.all.filter(({ id, kind }) => kind !== OTHER && !played.has(id));
    return [
      ...[...played].map(([id, results]) => new LeagueTitle(titles, titles.get(id), results)),
      ...unplayed.map((title) => new LeagueTitle(titles, title)),
    ];
  }
}
