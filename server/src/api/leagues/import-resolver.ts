import { Arg, Ctx, ID, Mutation, Resolver } from 'type-graphql';
import { importResults } from '../../leagues/import/importer.ts';
import { undoImport } from '../../leagues/import/undo.ts';
import type { Context } from '../context.ts';
import { Needs } from '../fields/needs.ts';
import { ImportResultsInput } from './import-input.ts';
import { ResultImport, resultImportOf } from './import-report.ts';
import { LeagueImport } from './league-import.ts';

@Resolver()
@Needs({ audience: 'LEAGUES' })
export class ImportResolver {
  @Mutation(() => ResultImport, {
    description:
      'An organiser imports results. The same file again adds nothing, and a later export only what is new.',
  })
  @Needs({ weight: 20_000 })
  async importResults(
    @Ctx() { services, caller }: Context,
    @Arg('input', () => ImportResultsInput, { description: 'The file.' }) input: ImportResultsInput,
  ): Promise<ResultImport> {
    const { leagues, workers } = services;
    return resultImportOf(await importResults(leagues.transactions, workers, caller, input));
  }

  @Mutation(() => LeagueImport, {
    description:
      'An organiser deletes the results and points that an import added, corrected or not, and its members who have nothing else. What it replaced counts again. A second try changes nothing.',
  })
  @Needs({ weight: 20_000 })
  async undoImport(
    @Ctx() { services, caller }: Context,
    @Arg('id', () => ID, { description: 'The import.' }) id: string,
  ): Promise<LeagueImport> {
    return (await undoImport(services.leagues.transactions, caller, id)).value;
  }
}
