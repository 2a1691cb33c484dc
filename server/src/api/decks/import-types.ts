import { Field, ID, InputType, Int, ObjectType } from 'type-graphql';
import type { StoredDeck } from '../../decks/access.ts';
import type { Card } from '../../decks/card-list.ts';
import type { ImportReport, ImportRequest } from '../../decks/deck-imports.ts';
import type { ImportMode } from '../../decks/import-plan.ts';
import type { FileDetails } from '../../decks/reading/file-details.ts';
import type { FileReading, ReadingChoices } from '../../decks/reading/read-deck-file.ts';
import type { FileColumn } from '../../files/columns.ts';
import { Needs, ShortList } from '../fields/needs.ts';
import { FileInput, SkippedRowType } from '../files/file-types.ts';
import { DeckCard } from './card-types.ts';
import { Deck } from './deck.ts';
import { DeckAudienceEnum, DeckFileKindEnum, DeckImportModeEnum } from './enums.ts';

@InputType({ description: 'Corrects how a file is read. What is left out is worked out.' })
class DeckReadingInput implements ReadingChoices {
  @Field(() => String, { nullable: true, description: 'Of a text file, such as Windows-1252.' })
  encoding?: string | null;

  @Field(() => String, {
    nullable: true,
    description: 'Any text of up to 100 characters; "" reads a plain list.',
  })
  separator?: string | null;

  @Field(() => String, { nullable: true, description: "The name of a workbook's sheet." })
  sheet?: string | null;

  @Field(() => Int, {
    nullable: true,
    description: 'The row that names the columns; 0 for none. Rows above it are left out.',
  })
  headerRow?: number | null;

  @Field(() => Int, {
    nullable: true,
    description: 'The column of blue prompts, from 1; 0 for none.',
  })
  blueColumn?: number | null;

  @Field(() => Int, {
    nullable: true,
    description: 'The column of purple prompts, from 1; 0 for none.',
  })
  purpleColumn?: number | null;
}

@InputType({ description: 'A file of cards, and what to do with it.' })
export class ImportDeckInput implements ImportRequest {
  @Field(() => FileInput, { description: 'CSV, TSV, a plain list, xlsx or JSON.' })
  file!: FileInput;

  @Field(() => ID, {
    nullable: true,
    description: 'The deck to change. If left out, a new private deck is made.',
  })
  deckId?: string | null;

  @Field(() => String, {
    nullable: true,
    description: "A new deck's name. If left out, the one in the file, or else the file's own.",
  })
  name?: string | null;

  @Field(() => DeckImportModeEnum, {
    defaultValue: 'ADD',
    description: "What becomes of the deck's present cards.",
  })
  mode!: ImportMode;

  @Field(() => Int, {
    nullable: true,
    description:
      "A dry run's `baseVersion`. If the deck has changed since: CONFLICT, so that nothing goes unseen.",
  })
  baseVersion?: number | null;

  @Field(() => DeckReadingInput, {
    nullable: true,
    description: 'Corrections to how the file is read.',
  })
  reading?: ReadingChoices | null;

  @Field(() => Boolean, { defaultValue: false, description: 'Only report what would happen.' })
  dryRun!: boolean;
}

@ObjectType({ description: 'A column of an imported file.' })
class DeckFileColumn implements FileColumn {
  @Field(() => Int, { description: 'Counts from 1.' })
  number!: number;

  @Field(() => String, { description: 'Its letter and any heading, as in "B (Question)".' })
  label!: string;

  @Field(() => String, {
    nullable: true,
    description: 'The start of its first value; null if it has none.',
  })
  example!: string | null;
}

@ObjectType({ description: 'How a file was read, in the terms in which that can be corrected.' })
class DeckReading implements FileReading {
  @Field(() => DeckFileKindEnum, { description: 'The kind of file, by its content.' })
  format!: FileReading['format'];

  @Field(() => String, { nullable: true, description: 'Null for a workbook.' })
  encoding!: string | null;

  @Field(() => String, {
    nullable: true,
    description: '"" for a plain list. Null unless the format is TEXT.',
  })
  separator!: string | null;

  @Field(() => String, { nullable: true, description: 'The sheet that was read, in a workbook.' })
  sheet!: string | null;

  @Field(() => [String], { description: "The names of a workbook's sheets that have content." })
  sheets!: readonly string[];

  @Field(() => Int, { nullable: true, description: 'The row that names the columns, if any does.' })
  headerRow!: number | null;

  @Field(() => Int, { nullable: true, description: 'The column read as blue prompts, if any.' })
  blueColumn!: number | null;

  @Field(() => Int, { nullable: true, description: 'The column read as purple prompts, if any.' })
  purpleColumn!: number | null;

  @ShortList(() => [DeckFileColumn], 'All the columns: at most 200.')
  columns!: readonly FileColumn[];
}

@ObjectType({ description: 'What a JSON file says about its deck. Null where it does not say.' })
class DeckFileDetails implements FileDetails {
  @Field(() => String, { nullable: true, description: "The deck's name." })
  name!: string | null;

  @Field(() => String, { nullable: true, description: 'Its description.' })
  description!: string | null;

  @Field(() => String, { nullable: true, description: 'Its language, as a tag.' })
  language!: string | null;

  @Field(() => DeckAudienceEnum, { nullable: true, description: 'Whom it is written for.' })
  audience!: string | null;
}

@ObjectType({ description: 'A card that a row of a file made.' })
class ImportedCard {
  @Field(() => Int, { description: 'Counts from 1, as a spreadsheet shows it.' })
  row!: number;

  @Field(() => String, { nullable: true, description: 'The blue prompt.' })
  blue!: string | null;

  @Field(() => String, { nullable: true, description: 'The purple prompt.' })
  purple!: string | null;
}

@ObjectType({ description: 'What an import did, or on a dry run would do.' })
export class DeckImport implements ImportReport {
  @Field(() => Deck, { nullable: true, description: 'The deck afterwards. Null on a dry run.' })
  deck!: StoredDeck | null;

  @Field(() => [ImportedCard], { description: 'The cards that the deck did not have.' })
  @Needs({ length: 1000 })
  added!: readonly ImportedCard[];

  @Field(() => [DeckCard], {
    description: 'The cards that a REPLACE takes out. A corrected card is here and in `added`.',
  })
  @Needs({ length: 1000 })
  removed!: readonly Card[];

  @Field(() => Int, { description: "How many of the deck's cards stay as they were." })
  keptCount!: number;

  @Field(() => [SkippedRowType], {
    description: 'Every row with content that made no card, titles and the header aside.',
  })
  @Needs({ length: 1000 })
  skipped!: readonly SkippedRowType[];

  @Field(() => [String], {
    description: 'Sentences on how the file was read, and what was left out.',
  })
  notes!: readonly string[];

  @Field(() => DeckFileDetails, {
    description: 'A new deck takes these. A present one keeps its own.',
  })
  details!: FileDetails;

  @Field(() => DeckReading, { description: 'How the file was read.' })
  reading!: FileReading;

  @Field(() => Int, {
    nullable: true,
    description: 'The version that the file was compared with. Null for a new deck.',
  })
  baseVersion!: number | null;
}
