import type { GraphQLFieldResolver } from 'graphql';
import { Arg, type ArgOptions, type ClassType, Mutation, Resolver } from 'type-graphql';
import type { Context } from '../context.ts';
import { Needs } from '../fields/needs.ts';
import { GameUpdate, MoveArg, type MoveInput } from './move.ts';

/** A description, with the type and options of each argument if the move takes any. */
type Declaration<Move> = keyof Move extends 'name'
  ? string
  : [string, { [Name in Exclude<keyof Move, 'name'>]: ArgOptions & { type: object } }];

type Declarations<Move extends { name: string }> = {
  [Name in Move['name']]?: Declaration<Extract<Move, { name: Name }>>;
};

type MoveArgs = { readonly move: MoveInput } & Readonly<Record<string, unknown>>;

/** By mutation. The schema takes these as they are, since type-graphql would copy every argument. */
export const MOVE_RESOLVERS = new Map<string, GraphQLFieldResolver<unknown, Context, MoveArgs>>();

export function mutationNameOf(moveName: string): string {
  return moveName.toLowerCase().replace(/_(.)/g, (_, next: string) => next.toUpperCase());
}

/** Makes a mutation of each move, which hands its arguments to the rules under the same names. */
export function moveResolver<Move extends { name: string }>(moves: Declarations<Move>): ClassType {
  class MoveResolver {}
  const { prototype } = MoveResolver;
  type Either = string | [string, Record<string, ArgOptions & { type: object }>];
  for (const [name, declaration] of Object.entries(moves as Record<string, Either>)) {
    const [description, declared = {}] =
      typeof declaration === 'string' ? [declaration] : declaration;
    const [field, args] = [mutationNameOf(name), Object.entries(declared)];
    MOVE_RESOLVERS.set(field, (_root, given, { services, caller }): Promise<GameUpdate> => {
      const move: { name: string; [arg: string]: unknown } = { name };
      for (const [arg] of args) move[arg] = given[arg];
      return services.games.move(caller, given.move, move);
    });
    const parameters = args.map(([arg, { type, ...options }]) => Arg(arg, () => type, options));
    [MoveArg(), ...parameters].forEach((declare, index) => declare(prototype, field, index));
    Mutation(() => GameUpdate, { description })(prototype, field, {});
  }
  Resolver()(MoveResolver);
  Needs({ audience: 'PLAY' })(MoveResolver);
  return MoveResolver;
}
