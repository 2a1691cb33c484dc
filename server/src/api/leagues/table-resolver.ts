import { Arg, Ctx, ID, Int, Mutation, Resolver } from 'type-graphql';
import type { Context } from '../context.ts';
import { Needs } from '../fields/needs.ts';
import { IdArg } from '../id-arg.ts';
import { Night } from './night.ts';

@Resolver()
@Needs({ audience: 'LEAGUES' })
export class TableResolver {
  @Mutation(() => Night, {
    description: 'An organiser adds a latecomer to a table that has not started.',
  })
  async addToTable(
    @Ctx() { services, caller }: Context,
    @IdArg('nightId', 'The night.') nightId: string,
    @Arg('table', () => Int, { description: 'Its number in the latest round.' }) table: number,
    @IdArg('memberId', 'A member with no table in that round.') memberId: string,
  ): Promise<Night> {
    return new Night(await services.leagues.tableChanges.add(caller, nightId, table, memberId));
  }

  @Mutation(() => Night, {
    description:
      'An organiser moves a member to a table that has not started. A table that is left with nobody goes.',
  })
  async moveToTable(
    @Ctx() { services, caller }: Context,
    @IdArg('nightId', 'The night.') nightId: string,
    @Arg('table', () => Int, { description: 'Its number in the latest round.' }) table: number,
    @IdArg('memberId', 'A member who has not been dealt in at another table.') memberId: string,
  ): Promise<Night> {
    return new Night(await services.leagues.tableChanges.move(caller, nightId, memberId, table));
  }

  @Mutation(() => Night, {
    description: 'An organiser lets a member sit out the latest round. They stay present.',
  })
  async takeOffTable(
    @Ctx() { services, caller }: Context,
    @IdArg('nightId', 'The night.') nightId: string,
    @IdArg('memberId', 'A member who has not been dealt in.') memberId: string,
  ): Promise<Night> {
    return new Night(await services.leagues.tableChanges.move(caller, nightId, memberId, null));
  }

  @Mutation(() => Night, {
    description:
      "An organiser adds a table to the latest round, with that round's game and settings. A retry adds no second one.",
  })
  async addTable(
    @Ctx() { services, caller }: Context,
    @IdArg('nightId', 'The night.') nightId: string,
    @Arg('memberIds', () => [ID], {
      description: 'Two or more members who have not been dealt in. They leave any other table.',
    })
    memberIds: string[],
  ): Promise<Night> {
    return new Night(await services.leagues.tableChanges.addTable(caller, nightId, memberIds));
  }

  @Mutation(() => Night, {
    description:
      'An organiser removes a table of any round that has not started, was abandoned, or has real cards and no result.',
  })
  async removeTable(
    @Ctx() { services, caller }: Context,
    @IdArg('nightId', 'The night.') nightId: string,
    @IdArg('tableId', 'The `id` of the table.') tableId: string,
  ): Promise<Night> {
    return new Night(await services.leagues.tableChanges.removeTable(caller, nightId, tableId));
  }
}
