import { Arg, Ctx, Field, ID, Int, InterfaceType, ObjectType, Root } from 'type-graphql';
import type { Profile } from '../../accounts/players.ts';
import type { Entry } from '../../engine/rules/lobby.ts';
import type { ToldEvent } from '../../engine/rules/tell.ts';
import type { GameStatus } from '../../engine/rules/types.ts';
import type { GameView, ResultView, SeatView } from '../../engine/rules/view.ts';
import { DEFAULT_EVENT_COUNT, MAX_EVENT_COUNT } from '../../lobby/games.ts';
import { Player } from '../accounts/types.ts';
import type { Context } from '../context.ts';
import { Needs, ShortList } from '../fields/needs.ts';
import { DateTimeScalar } from '../scalars.ts';
import { GameEntryEnum, GameKindEnum, GameStatusEnum, MoveNameEnum } from './enums.ts';
import { GameEvent } from './game-event.ts';
import { GameResult, Seat, SeatRequest } from './seats.ts';
import './table-events.ts';

const typeNamesByKind = new Map<string, string>();

export function gameTypeName(game: GameView): string | undefined {
  return typeNamesByKind.get(game.kind);
}

@InterfaceType({
  description: 'A game, as the caller may see it.',
})
@Needs({ area: 'PLAY' })
export abstract class Game {
  @Field(() => ID, { description: 'The `gameId` of its moves.' })
  id!: string;

  @Field(() => GameKindEnum, { description: 'Which game is played.' })
  kind!: string;

  @Field(() => GameStatusEnum, { description: 'Where the game is in its life.' })
  status!: GameStatus;

  @Field(() => String, {
    nullable: true,
    description:
      'Whoever has it can join or watch. Null once the game has ended, and for an API key without PLAY_WRITE.',
  })
  @Needs({ isEntryCode: true })
  code!: string | null;

  @Field(() => ID, {
    nullable: true,
    description: 'The league that the result counts for, if any.',
  })
  leagueId!: string | null;

  @ShortList(() => [Seat], 'By index. Those who left a running game stay listed.')
  seats!: readonly SeatView[];

  @ShortList(() => [SeatRequest], 'Requests that wait for `answerSeatRequest`.')
  seatRequests!: readonly SeatRequest[];

  @Field(() => Int, { nullable: true, description: "The caller's seat. Null for a spectator." })
  mySeat!: number | null;

  @Field(() => GameEntryEnum, { description: 'What to tell a caller who comes to the game.' })
  entry!: Entry;

  @Field(() => Boolean, { description: 'As `Seat.isConnected`, for a host who may have no seat.' })
  isHostConnected!: boolean;

  @Field(() => Int, { description: "The newest event's number." })
  seq!: number;

  @Field(() => Int, {
    description:
      "Rises when the game starts a new wait, but not for a pause, or for one player's waiver or written card.",
  })
  step!: number;

  @Field(() => Int, { description: 'How many turns have ended.' })
  turnsPlayed!: number;

  @Field(() => [Int], { description: 'The seats whose move the game waits for.' })
  waitingFor!: readonly number[];

  @Field(() => [MoveNameEnum], {
    description: 'What the caller may do now, so that a client needs no rules of its own.',
  })
  legalMoves!: readonly string[];

  @Field(() => DateTimeScalar, {
    nullable: true,
    description: 'When the current wait runs out. Null with no timer, and during a pause.',
  })
  deadline!: number | null;

  @Field(() => Int, {
    nullable: true,
    description: "The whole length of the current wait's timer, for drawing a countdown.",
  })
  waitMs!: number | null;

  @Field(() => Boolean, {
    description: 'Whether time has been called, so that this turn is the last.',
  })
  isTimeCalled!: boolean;

  @Field(() => Boolean, { description: 'Whether swearing is refused at this table, in English.' })
  isFamily!: boolean;

  @Field(() => Boolean, { description: 'Whether it was opened with `pauseWithoutHost`.' })
  pausesWithoutHost!: boolean;

  @Field(() => Boolean, { description: 'Whether it is paused until its host is connected.' })
  isPausedForHost!: boolean;

  @Field(() => DateTimeScalar, { description: 'When the lobby was opened.' })
  createdAt!: number;

  @Field(() => DateTimeScalar, { nullable: true, description: 'When play began.' })
  startedAt!: number | null;

  @Field(() => DateTimeScalar, {
    nullable: true,
    description: 'When the game finished or was abandoned.',
  })
  endedAt!: number | null;

  @Field(() => GameResult, { nullable: true, description: 'Null unless the game has finished.' })
  result!: ResultView | null;

  @Field(() => Player, { description: 'Who has the controls. They need not have a seat.' })
  host(@Root() game: GameView, @Ctx() { services }: Context): Profile | Promise<Profile | null> {
    return services.players.find(game.hostId);
  }

  @Field(() => Boolean, { description: 'Whether anyone with the id may see its replay.' })
  isPublic(@Root() game: GameView, @Ctx() { services }: Context): Promise<boolean> | boolean {
    return services.replays.isPublic(game);
  }

  @Field(() => [GameEvent], {
    description:
      'Oldest first. What was said aloud is left out once it is beyond earshot, until the game ends.',
  })
  events(
    @Root() game: GameView,
    @Ctx() { services }: Context,
    @Arg('after', () => Int, { defaultValue: 0, description: 'The `seq` of the last event seen.' })
    after: number,
    @Arg('first', () => Int, {
      defaultValue: DEFAULT_EVENT_COUNT,
      description: `How many, at most ${MAX_EVENT_COUNT}.`,
    })
    first: number,
  ): Promise<ToldEvent[]> {
    return services.games.events(game, after, first);
  }

  @Field(() => Int, { description: 'How many wait for a seat in the next game.' })
  async queueLength(@Root() game: GameView, @Ctx() { services }: Context): Promise<number> {
    return (await services.lobbies.queue.of(game.id)).length;
  }

  @Field(() => Int, {
    nullable: true,
    description: "The caller's place among those who wait for the next game, from 1.",
  })
  myPlaceInQueue(
    @Root() game: GameView,
    @Ctx() { services, caller }: Context,
  ): Promise<number | null> {
    return services.lobbies.queue.placeOf(caller, game.id);
  }

  @Field(() => Game, {
    nullable: true,
    description: 'The rematch of this game, once someone has opened it.',
  })
  rematch(
    @Root() game: GameView,
    @Ctx() { services, caller }: Context,
  ): Promise<GameView | null> | null {
    return game.endedAt === null ? null : services.lobbies.rematches.find(caller, game.id);
  }
}

/** Declares the type of one kind of game. Its own fields are those of the rules' view. */
export function GameType(kind: string, description: string): ClassDecorator {
  return (target) => {
    typeNamesByKind.set(kind, target.name);
    ObjectType({ description, implements: Game })(target);
  };
}
