import { Field, ID, Int, ObjectType } from 'type-graphql';
import type { ImportReport } from '../../leagues/import/importer.ts';
import { extended } from '../../support/collections.ts';
import { mapInSlices } from '../../support/slices.ts';
import { Needs } from '../fields/needs.ts';
import { SkippedRowType } from '../files/file-types.ts';
import { DateScalar } from '../scalars.ts';
import { PointsAdjustment } from './adjustment.ts';
import {
  ImportCorrection,
  ImportedName,
  ImportedPoints,
  ImportedResult,
  ImportedTitle,
  ImportQuestion,
  ResultReading,
  UnfitPlay,
} from './import-types.ts';
import { League } from './league.ts';
import { LeagueResult } from './result.ts';

const PREVIEW_LENGTH = 100;

@ObjectType({ description: 'What an import did, or would do.' })
export class ResultImport {
  @Field(() => League, { description: 'The league afterwards.' })
  league!: League;

  @Field(() => [ImportedResult], {
    description: 'The results that are new to the league, or that replace one.',
  })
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
    description:
      'The first row of each play that is not added, whether it is known, left out or unfit.',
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

  @Field(() => ID, {
    nullable: true,
    description: 'For `undoImport`. Null on a dry run, and if nothing was added.',
  })
  importId!: string | null;

  @Field(() => ImportQuestion, {
    nullable: true,
    description: 'From a dry run. Nothing is read until it is settled.',
  })
  question!: ImportQuestion | null;

  @Field(() => [String], {
    description: 'What looks wrong but stops nothing, such as a date in the future.',
  })
  warnings!: readonly string[];

  @Field(() => ResultReading, { description: 'How the file was read.' })
  reading!: ResultReading;

  @Field(() => [ImportedName], { description: 'The players in the file, the most frequent first.' })
  @Needs({ length: 100 })
  names!: readonly ImportedName[];

  @Field(() => [ImportedTitle], { description: 'Likewise, its games.' })
  @Needs({ length: 100 })
  titles!: readonly ImportedTitle[];

  @Field(() => DateScalar, {
    nullable: true,
    description: 'The earliest day in the file, left out or not.',
  })
  firstDate!: string | null;

  @Field(() => DateScalar, { nullable: true, description: 'The latest.' })
  lastDate!: string | null;

  @Field(() => Int, { description: 'How many entries of points are added, from a grid of them.' })
  pointsCount!: number;

  @Field(() => [ImportedPoints], { description: 'The first 100 of those.' })
  @Needs({ length: PREVIEW_LENGTH })
  firstPoints!: readonly ImportedPoints[];

  @Field(() => Int, { description: 'How many of `skipped` the league has already.' })
  knownCount!: number;

  @Field(() => Int, { description: 'How many of `skipped` were asked to be left out.' })
  leftOutCount!: number;

  @Field(() => Int, { description: 'How many of `skipped` cannot be results.' })
  unfitCount!: number;

  @Field(() => [UnfitPlay], { description: 'The first 100 of those.' })
  @Needs({ length: PREVIEW_LENGTH })
  firstUnfit!: readonly UnfitPlay[];

  @Field(() => Int, {
    description: 'How many results or points the file has changed since they were imported.',
  })
  correctionCount!: number;

  @Field(() => [ImportCorrection], { description: 'The first 100 of those.' })
  @Needs({ length: PREVIEW_LENGTH })
  firstCorrections!: readonly ImportCorrection[];

  @Field(() => Int, { description: 'How many of those are replaced.' })
  replacedCount!: number;
}

function dated<T extends { readonly day?: string }>(item: T): T & { date: T['day'] } {
  return extended(item, { date: item.day });
}

function correctionsOf({ view, plan }: ImportReport): ImportCorrection[] {
  const { snapshot } = view;
  const results = plan.resultOffers.slice(0, PREVIEW_LENGTH).map(({ corrected, ...offer }) => {
    const it = snapshot.result(offer.id);
    return {
      ...offer,
      oldResult: it && new LeagueResult({ view, it }),
      newResult: dated(corrected),
    };
  });
  const points = plan.pointsOffers.slice(0, PREVIEW_LENGTH).map(({ corrected, ...offer }) => {
    const it = snapshot.adjustment(offer.id);
    return {
      ...offer,
      oldPoints: it && new PointsAdjustment({ view, it }),
      newPoints: dated(corrected),
    };
  });
  return [...results, ...points];
}

export async function resultImportOf(report: ImportReport): Promise<ResultImport> {
  const { view, file, plan, isAllOrNothing, importId } = report;
  const byRow = (a: SkippedRowType, b: SkippedRowType): number => a.row - b.row;
  const added = await mapInSlices(plan.results, dated);
  const unfit = [...(isAllOrNothing ? [] : file.problems), ...plan.refused].sort(byRow);
  return {
    ...file,
    importId,
    league: new League(view),
    added,
    addedCount: added.length,
    firstAdded: added.slice(0, PREVIEW_LENGTH),
    pointsCount: plan.points.length,
    firstPoints: plan.points.slice(0, PREVIEW_LENGTH).map(dated),
    newMembers: [...plan.newNames.values()],
    problems: isAllOrNothing ? file.problems : [],
    dateQuestion: file.question?.field === 'dateOrder' ? file.question.text : null,
    skipped: [...plan.known, ...plan.declined, ...file.leftOut, ...unfit].sort(byRow),
    knownCount: plan.known.length,
    leftOutCount: file.leftOut.length,
    unfitCount: unfit.length,
    firstUnfit: unfit.slice(0, PREVIEW_LENGTH).map(dated),
    correctionCount: plan.resultOffers.length + plan.pointsOffers.length,
    firstCorrections: correctionsOf(report),
    replacedCount: [...plan.results, ...plan.points].filter(({ replaces }) => replaces).length,
  };
}
