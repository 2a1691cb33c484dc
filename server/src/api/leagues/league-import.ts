import { Field, ID, Int, ObjectType } from 'type-graphql';
import type { PastImport } from '../../leagues/import/history.ts';
import { DateTimeScalar } from '../scalars.ts';
import { ResultSourceEnum } from './import-enums.ts';

@ObjectType({ description: 'An import that added something to a league.' })
export class LeagueImport implements PastImport {
  @Field(() => ID, { description: 'For `undoImport`.' })
  id!: string;

  @Field(() => DateTimeScalar, { description: 'When it was made.' })
  at!: Date;

  @Field(() => ResultSourceEnum, { description: 'The kind of file.' })
  source!: string;

  @Field(() => String, { description: 'The name of its first file.' })
  fileName!: string;

  @Field(() => Int, { description: 'How many results it added.' })
  resultCount!: number;

  @Field(() => Int, { description: 'How many entries of points it added.' })
  pointsCount!: number;

  @Field(() => DateTimeScalar, { nullable: true, description: 'Null unless it has been undone.' })
  undoneAt!: Date | null;
}
