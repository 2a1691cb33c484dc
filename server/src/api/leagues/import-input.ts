import { Field, ID, InputType, Int } from 'type-graphql';
import type { DateOrder } from '../../leagues/import/dates.ts';
import type { ImportRequest } from '../../leagues/import/importer.ts';
import type { CorrectionChoice } from '../../leagues/import/plan.ts';
import type { ColumnRole, SheetLayout } from '../../leagues/import/sheets/sheet.ts';
import { FileInput } from '../files/file-types.ts';
import { GameKindEnum } from '../games/enums.ts';
import { DateScalar } from '../scalars.ts';
import { DateOrderEnum } from './enums.ts';
import { ColumnRoleEnum, CorrectionChoiceEnum, SheetLayoutEnum } from './import-enums.ts';

@InputType({ description: 'What a column holds.' })
class ResultColumnInput {
  @Field(() => Int, { description: 'Counts from 1.' })
  number!: number;

  @Field(() => ColumnRoleEnum, { description: "One of the reading's `roles`, or IGNORED." })
  role!: ColumnRole;
}

@InputType({ description: 'Corrects how a sheet is read. What is left out is worked out.' })
class ResultReadingInput {
  @Field(() => SheetLayoutEnum, { nullable: true, description: 'How it is laid out.' })
  layout?: SheetLayout | null;

  @Field(() => Int, { nullable: true, description: 'The row that names the columns; 0 for none.' })
  headerRow?: number | null;

  @Field(() => [ResultColumnInput], {
    nullable: true,
    description: 'Columns that were guessed wrong.',
  })
  columns?: readonly ResultColumnInput[] | null;
}

@InputType({ description: 'What a name in the file stands for.' })
class ImportNameInput {
  @Field(() => String, { description: 'As the file has it, in any letter case.' })
  name!: string;

  @Field(() => String, {
    nullable: true,
    description: 'The name that it has in the league, or is to get there.',
  })
  countAs?: string | null;

  @Field(() => Boolean, {
    nullable: true,
    description:
      "Leaves out a game's plays, or a player, without whom the others are ranked again.",
  })
  leaveOut?: boolean | null;
}

@InputType({ description: 'What a title in the file stands for.' })
class ImportTitleInput extends ImportNameInput {
  @Field(() => Boolean, {
    nullable: true,
    description: 'For places that come from scores. Worked out if left out.',
  })
  lowestWins?: boolean | null;
}

@InputType({ description: 'What to do about one correction.' })
class ImportCorrectionInput {
  @Field(() => ID, { description: "The correction's `id` in a dry run." })
  id!: string;

  @Field(() => CorrectionChoiceEnum, { description: 'It goes before `onCorrection`.' })
  choice!: CorrectionChoice;
}

@InputType({ description: 'A file of results, and how to read it.' })
export class ImportResultsInput implements ImportRequest {
  @Field(() => ID, { description: 'The league.' })
  leagueId!: string;

  @Field(() => FileInput, {
    description:
      "A sheet (CSV, TSV or xlsx), an export from BG Stats, or a page of BoardGameGeek's XML of plays.",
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

  @Field(() => [FileInput], {
    nullable: true,
    description:
      'More pages or exports from the same app: at most 100 files in all, of 5 MB together.',
  })
  moreFiles?: readonly FileInput[] | null;

  @Field(() => String, {
    nullable: true,
    description: 'The game by its title, where the file names none.',
  })
  title?: string | null;

  @Field(() => ResultReadingInput, {
    nullable: true,
    description:
      'With it, even if empty, a dry run that cannot tell the columns or the game gives a `question` and is not refused.',
  })
  reading?: ResultReadingInput | null;

  @Field(() => [ImportNameInput], {
    nullable: true,
    description: 'Names to match differently, or to leave out. Later imports keep to a match.',
  })
  names?: readonly ImportNameInput[] | null;

  @Field(() => [ImportTitleInput], { nullable: true, description: 'Likewise for titles.' })
  titles?: readonly ImportTitleInput[] | null;

  @Field(() => DateScalar, { nullable: true, description: 'Leaves out what is earlier.' })
  from?: Date | null;

  @Field(() => DateScalar, { nullable: true, description: 'Leaves out what is later.' })
  until?: Date | null;

  @Field(() => [DateScalar], { nullable: true, description: 'Single days to leave out.' })
  leaveOutDates?: readonly Date[] | null;

  @Field(() => Boolean, {
    nullable: true,
    description:
      'Skips a play that cannot be a result, and imports the rest. If left out it does, except in a sheet with a row for each player and only games that are refereed here.',
  })
  skipProblems?: boolean | null;

  @Field(() => CorrectionChoiceEnum, {
    nullable: true,
    description: 'If left out, a correction that is sure is skipped, and any other is added.',
  })
  onCorrection?: CorrectionChoice | null;

  @Field(() => [ImportCorrectionInput], {
    nullable: true,
    description: 'Choices for single corrections.',
  })
  corrections?: readonly ImportCorrectionInput[] | null;
}
