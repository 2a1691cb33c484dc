import { Field, Float, ID, Int, ObjectType } from 'type-graphql';
import type { CorrectionChoice } from '../../leagues/import/plan.ts';
import type { Reading, ResultSource } from '../../leagues/import/read-files.ts';
import type { FoundName, FoundTitle } from '../../leagues/import/read-results.ts';
import type { ColumnRole, SheetLayout } from '../../leagues/import/sheets/sheet.ts';
import { ShortList } from '../fields/needs.ts';
import { GameKindEnum } from '../games/enums.ts';
import { DateScalar } from '../scalars.ts';
import { PointsAdjustment } from './adjustment.ts';
import {
  ColumnRoleEnum,
  CorrectionChoiceEnum,
  ResultSourceEnum,
  SheetLayoutEnum,
} from './import-enums.ts';
import { LeagueResult } from './result.ts';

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
export class ImportedResult {
  @Field(() => Int, {
    description: "Its first row, as a spreadsheet numbers it, or its number among an app's plays.",
  })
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

@ObjectType({ description: 'A cell of a grid of points.' })
export class ImportedPoints {
  @Field(() => Int, { description: 'Its row, as a spreadsheet numbers it.' })
  row!: number;

  @Field(() => DateScalar, { description: 'Its night.' })
  date!: string;

  @Field(() => String, { description: 'As the league spells it, if it has this member.' })
  name!: string;

  @Field(() => Float, { description: 'Rounded to two decimals.' })
  points!: number;
}

@ObjectType({ description: 'A play or row that cannot be a result.' })
export class UnfitPlay {
  @Field(() => Int, { description: "Its row, or its number among an app's plays." })
  row!: number;

  @Field(() => DateScalar, { nullable: true, description: 'Its day, if that could be read.' })
  date?: string | null;

  @Field(() => String, { nullable: true, description: 'Its game, as the file has it.' })
  title?: string | null;

  @Field(() => String, { description: 'Why, in a sentence.' })
  reason!: string;
}

@ObjectType({
  description: 'Something that was imported before, and that the file now has otherwise.',
})
export class ImportCorrection {
  @Field(() => ID, { description: 'For `corrections` in the input.' })
  id!: string;

  @Field(() => Boolean, {
    description: 'Otherwise it may as well be another game of the same people.',
  })
  isSure!: boolean;

  @Field(() => CorrectionChoiceEnum, { description: 'What is done about it.' })
  choice!: CorrectionChoice;

  @Field(() => LeagueResult, {
    nullable: true,
    description: 'The result that the league has. Null for points.',
  })
  oldResult?: LeagueResult | null;

  @Field(() => ImportedResult, { nullable: true, description: 'What the file says of it.' })
  newResult?: ImportedResult | null;

  @Field(() => PointsAdjustment, {
    nullable: true,
    description: 'The points that the league has. Null for a result.',
  })
  oldPoints?: PointsAdjustment | null;

  @Field(() => ImportedPoints, { nullable: true, description: 'What the file says of them.' })
  newPoints?: ImportedPoints | null;
}

@ObjectType({ description: 'A name in a file, and whom it stands for.' })
export class ImportedName implements FoundName {
  @Field(() => String, { description: 'As the file has it.' })
  name!: string;

  @Field(() => String, { description: 'Its name in the league.' })
  countsAs!: string;

  @Field(() => Boolean, { description: 'Whether the league lacks that name so far.' })
  isNew!: boolean;

  @Field(() => Boolean, { description: 'Whether it was asked to be left out.' })
  isLeftOut!: boolean;

  @Field(() => Boolean, {
    description: 'Whether an organiser chose the match, now or in an earlier import.',
  })
  isChosen!: boolean;

  @Field(() => Int, { description: 'How many plays, or cells of points, have it.' })
  count!: number;

  @Field(() => String, {
    nullable: true,
    description: 'For a new one, a name in the league that is nearly the same.',
  })
  suggestion!: string | null;
}

@ObjectType({ description: 'A title in a file, and which game it stands for.' })
export class ImportedTitle extends ImportedName implements FoundTitle {
  @Field(() => Boolean, { description: 'Whether its lowest score is taken to win.' })
  lowestWins!: boolean;
}

@ObjectType({ description: 'A column of a sheet of results.' })
class ResultFileColumn {
  @Field(() => Int, { description: 'Counts from 1.' })
  number!: number;

  @Field(() => String, { description: 'Its letter and any heading, as in "B (Player)".' })
  label!: string;

  @Field(() => String, {
    nullable: true,
    description: 'The start of its first value; null if it has none.',
  })
  example!: string | null;

  @Field(() => ColumnRoleEnum, { description: 'What it was read as.' })
  role!: ColumnRole;
}

@ObjectType({
  description: 'How a file of results was read, in the terms in which that can be corrected.',
})
export class ResultReading implements Reading {
  @Field(() => ResultSourceEnum, { description: 'The kind of file, by its content.' })
  source!: ResultSource;

  @Field(() => String, { nullable: true, description: 'Null for a workbook.' })
  encoding!: string | null;

  @Field(() => String, { nullable: true, description: 'Null unless it is a sheet as text.' })
  separator!: string | null;

  @Field(() => String, { nullable: true, description: 'The sheet that was read, in a workbook.' })
  sheet!: string | null;

  @Field(() => [String], { description: "The names of a workbook's sheets that have content." })
  sheets!: readonly string[];

  @Field(() => SheetLayoutEnum, { nullable: true, description: "Null for an app's export." })
  layout!: SheetLayout | null;

  @Field(() => Int, { nullable: true, description: 'The row that names the columns, if any does.' })
  headerRow!: number | null;

  @ShortList(() => [ResultFileColumn], 'All the columns: at most 200.')
  columns!: readonly ResultFileColumn[];

  @Field(() => [ColumnRoleEnum], { description: 'What a column can be in this layout.' })
  roles!: readonly ColumnRole[];
}

@ObjectType({ description: 'What the organiser must settle before anything can be read.' })
export class ImportQuestion {
  @Field(() => String, {
    description: 'The input that settles it: reading, kind (or else title), or dateOrder.',
  })
  field!: string;

  @Field(() => String, { description: 'What to ask or tell them.' })
  text!: string;
}
