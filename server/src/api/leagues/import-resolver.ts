import {
  Arg,
  Ctx,
  Field,
  Float,
  ID,
  InputType,
  Int,
  Mutation,
  ObjectType,
  Resolver,
} from 'type-graphql';
import type { DateOrder } from '../../leagues/import/dates.ts';
import { type ImportRequest, importResults } from '../../leagues/import/importer.ts';
import { mapInSlices } from '../../support/slices.ts';
import type { Context } from '../context.ts';
import { Needs, ShortList } from '../fields/needs.ts';
import { FileInput, SkippedRowType } from '../files/file-types.ts';
import { GameKindEnum } from '../games/enums.ts';
import { DateScalar } from '../scalars.ts';
import { DateOrderEnum } from './enums.ts';
import { League } from './league.ts';

const PREVIEW_LENGTH = 100;

@InputType({ description: 'A file of results, and how to read it.' })
class ImportResultsInput implements ImportRequest {
  @Field(() => ID, { description: 'The league.' })
  leagueId!: string;

  @Field(() => FileInput, {
    description:
      'CSV, TSV or xlsx with a header and a row for each player: date, round, table, game, name, place.',
  })
  file!: FileInput;

  @Field(() => Boolean, { description: 'Reports what would happen, and stores nothing.' })
  dryRun: boolean = false;

  @Field(() => DateOrderEnum, {
    nullable: true,
    description: 'Needed when the dates could be read either way.',
  })
  dateOrder?: DateOrder | null;

  @Field(() => GameKindEnum, {
    nullable: true,
    description: 'The game, where the file names none.',
  })
  kind?: string | null;

  @Field(() => String, {
    nullable: true,
    description: 'What separates the columns. Worked out if left out.',
  })
  separator?: string | null;

  @Field(() => String, {
    nullable: true,
    description: 'Such as Windows-1252. Worked out if left out.',
  })
  encoding?: string | null;

  @Field(() => String, {
    nullable: true,
    description: "A workbook's sheet, by name. Worked out if left out.",
  })
  sheet?: string | null;
}

@ObjectType({ description: 'A player in an imported result.' })
class ImportedPlace {
  @Field(() => String, { description: 'As the league spells it, if it has this member.' })
  name!: string;

  @Field(() => Int, {
    description: 'A competition rank. Those with none in the file tie behind the rest.',
  })
  place!: number;

  @Field(() => String, { nullable: true, description: 'Null for a player who is in no team.' })
  team?: string;

  @Field(() => Float, { nullable: true, description: 'Their score, if the file gives one.' })
  score?: number;
}

@ObjectType({ description: 'A result as it was read from a file.' })
class ImportedResult {
  @Field(() => Int, { description: 'Its first row, as a spreadsheet numbers it.' })
  row!: number;

  @Field(() => DateScalar, { description: 'Its day.' })
  date!: string;

  @Field(() => Int, { nullable: true, description: 'Its round, if the file gives one.' })
  round!: number | null;

  @Field(() => Int, { nullable: true, description: 'Its table, if the file gives one.' })
  table!: number | null;

  @Field(() => GameKindEnum, { description: 'Which game.' })
  kind!: string;

  @Field(() => String, { description: 'What the game is called.' })
  title!: string;

  @Field(() => Boolean, { nullable: true, description: 'Null unless there is one side.' })
  isWon?: boolean | null;

  @ShortList(() => [ImportedPlace], 'Best first.')
  places!: readonly ImportedPlace[];
}

@ObjectType({ description: 'What an import did, or would do.' })
class ResultImport {
  @Field(() => League, { description: 'The league afterwards.' })
  league!: League;

  @Field(() => [ImportedResult], { description: 'The results that are new to the league.' })
  @Needs({ length: 200 })
  added!: readonly ImportedResult[];

  @Field(() => Int, { description: 'How many `added` has.' })
  addedCount!: number;

  @Field(() => [ImportedResult], {
    description: `The first ${PREVIEW_LENGTH} of \`added\`, all of which may be too much for one reply.`,
  })
  @Needs({ length: PREVIEW_LENGTH })
  firstAdded!: readonly ImportedResult[];

  @Field(() => [String], {
    description: 'Names that match no member in any letter case. Each becomes one.',
  })
  newMembers!: readonly string[];

  @Field(() => [SkippedRowType], {
    description: 'The first row of each result that the league already has.',
  })
  @Needs({ length: 100 })
  skipped!: readonly SkippedRowType[];

  @Field(() => [SkippedRowType], {
    description: 'From a dry run: rows to mend before anything can be imported.',
  })
  @Needs({ length: 100 })
  problems!: readonly SkippedRowType[];

  @Field(() => String, {
    nullable: true,
    description: 'From a dry run: what to ask the user, to learn `dateOrder`.',
  })
  dateQuestion!: string | null;

  @Field(() => [String], { description: 'How the file was read.' })
  notes!: readonly string[];
}

@Resolver()
@Needs({ audience: 'LEAGUES' })
export class ImportResolver {
  @Mutation(() => ResultImport, {
    description: 'An organiser imports results, all or nothing. The same file again adds nothing.',
  })
  @Needs({ weight: 20_000 })
  async importResults(
    @Ctx() { services, caller }: Context,
    @Arg('input', () => ImportResultsInput, { description: 'The file.' }) input: ImportResultsInput,
  ): Promise<ResultImport> {
    const { view, added, ...report } = await importResults(
      services.leagues.transactions,
      services.workers,
      caller,
      input,
    );
    const results = await mapInSlices(added, (each) => ({
      ...each,
      date: each.day,
      title: view.snapshot.titles.of(each).name,
    }));
    return {
      ...report,
      league: new League(view),
      added: results,
      addedCount: results.length,
      firstAdded: results.slice(0, PREVIEW_LENGTH),
    };
  }
}
