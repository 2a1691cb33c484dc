import { Ctx, Field, ObjectType, Query, Resolver } from 'type-graphql';
import { VERSION } from '../support/package.ts';
import { ERROR_CODES, type ErrorCode } from '../support/refusal.ts';
import type { Context } from './context.ts';
import { enumType } from './enums.ts';
import { Needs, ShortList } from './fields/needs.ts';
import { DateTimeScalar } from './scalars.ts';

const ErrorCodeEnum = enumType<ErrorCode>('ErrorCode', 'The `extensions.code` of a refusal.', {
  UNAUTHENTICATED: 'The token is missing, wrong or has ended, or the password is wrong.',
  FORBIDDEN: 'The caller can see the thing, but may not do this to it.',
  NOT_FOUND: 'There is no such thing, or the caller may not see it.',
  BAD_USER_INPUT: 'The request or one input is at fault. `extensions.field` names the input.',
  CONFLICT: 'The request clashes with an earlier one, as when a key is used for another move.',
  LIMIT_EXCEEDED: 'The request is past a limit, which the message names.',
  RATE_LIMITED: 'Too many requests. Wait for `extensions.retryAfterMs`.',
  UNAVAILABLE: 'The outcome is unknown. Try again with the same key.',
  GAME_FULL: 'Every seat is taken.',
  NAME_TAKEN: 'Someone else has that name.',
  NOT_YOUR_TURN: "It is another player's move.",
  WRONG_PHASE: 'That cannot be done at this point of the game.',
  STALE_MOVE: 'The game has moved on from the `step` that was given.',
  CHALLENGE_TOO_LATE: 'Someone else challenged first, or the window has closed.',
  REPLY_TOO_LARGE:
    'The mutations in `extensions.completed` stand, but their reply is past a limit. Do not send them again.',
});

@ObjectType({ description: "An address of the server's machine." })
class NetworkAddress {
  @Field(() => String, { description: 'With no slash at the end.' })
  url!: string;

  @Field(() => String, {
    description: "The operating system's name for the network, such as Wi-Fi.",
  })
  adapter!: string;
}

@ObjectType({ description: 'Facts about this server.' })
class ServerInfo {
  @Field(() => String, { description: 'The release of Recall Night.' })
  version!: string;

  @Field(() => String, {
    nullable: true,
    description:
      'The address to put in links for other devices, with no slash at the end. Null if none is known.',
  })
  publicUrl!: string | null;

  @ShortList(
    () => [NetworkAddress],
    "What could stand in for `publicUrl`, the likeliest first. Empty unless the caller is on the server's own machine, and no public address is set.",
  )
  networkAddresses!: readonly NetworkAddress[];

  @Field(() => DateTimeScalar, { description: 'The time by the clock that deadlines follow.' })
  time!: number;

  @Field(() => Boolean, { description: 'Whether `signUp` works. Guests can play either way.' })
  areSignUpsOpen?(@Ctx() { services }: Context): Promise<boolean> {
    return services.signUps.areOpen();
  }
}

@Resolver()
@Needs({ audience: 'ANYONE' })
export class ServerResolver {
  @Query(() => [ErrorCodeEnum], { description: 'Every code that a refusal can have.' })
  errorCodes(): readonly ErrorCode[] {
    return ERROR_CODES;
  }

  @Query(() => ServerInfo, { description: 'Facts about this server. It needs no token.' })
  serverInfo(@Ctx() { arrival, networkAddresses, services, settings }: Context): ServerInfo {
    // An address that one device has reached is better than a guess.
    const own = networkAddresses.find(({ host }) => host === arrival.host) ?? networkAddresses[0];
    return {
      version: VERSION,
      publicUrl: settings.publicUrl ?? own?.url ?? null,
      // They would tell a guest which VPNs and other networks the machine is on.
      networkAddresses: arrival.isLocal && settings.publicUrl === null ? networkAddresses : [],
      time: services.clock.now(),
    };
  }
}
