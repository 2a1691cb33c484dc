import type { ImportResultsInput, ResultImportPreviewFragment } from '@/generated/graphql.ts';

export type Report = ResultImportPreviewFragment;

/** All that the organiser has said about the files. */
export type Choices = Omit<ImportResultsInput, 'leagueId' | 'file' | 'moreFiles' | 'dryRun'>;

export interface ChoiceProps {
  readonly report: Report;
  readonly choices: Choices;
  readonly onChange: (changes: Choices) => void;
}

/** With `reading`, a file that cannot be made out gives a question, and not a refusal. */
export const NO_CHOICES: Choices = { reading: {}, skipProblems: true };

/** A list of choices as the API takes it, which may also be a single one. */
export function listOf<T>(given: T | readonly T[] | null | undefined): T[] {
  return given === null || given === undefined ? [] : ([given].flat() as T[]);
}
