import { Arg, type ArgOptions, type ClassType, Ctx, Mutation, Resolver } from 'type-graphql';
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
    const resolve = (
      { services, caller }: Context,
      address: MoveInput,
      ...values: unknown[]
    ): Promise<GameUpdate> => {
      const move: { name: string; [arg: string]: unknown } = { name };
      args.forEach(([arg], index) => (move[arg] = values[index]));
      return services.games.move(caller, address, move);
    };
    Object.assign(prototype, { [field]: resolve });
    const parameters = args.map(([arg, { type, ...options }]) => Arg(arg, () => type, options));
    [Ctx(), MoveArg(), ...parameters].forEach((declare, index) => declare(prototype, field, index));
    Mutation(() => GameUpdate, { description })(prototype, field, {});
  }
  Resolver()(MoveResolver);
  Needs({ audience: 'PLAY' })(MoveResolver);
  return MoveResolver;
}
