import { Field, Int } from 'type-graphql';
import type { AbandonReason } from '../../engine/rules/types.ts';
import { AbandonReasonEnum } from './enums.ts';
import { EventType } from './game-event.ts';
import { GameResult } from './seats.ts';

@EventType('The host opened the lobby. It is always the first event.')
export class GameCreated {}

@EventType('A person or a bot took a seat.')
export class PlayerJoined {
  @Field(() => Int, {
    description: 'Their seat at that time. Seats close up when someone leaves the lobby.',
  })
  seat!: number;

  @Field(() => String, { description: 'Their name at this table.' })
  name!: string;
}

@EventType('A player or the host left, or a player was removed.')
export class PlayerLeft {
  @Field(() => Int, {
    nullable: true,
    description: 'The seat that they had. Null for a host with no seat.',
  })
  formerSeat!: number | null;

  @Field(() => String, { description: 'Their name at this table.' })
  name!: string;

  @Field(() => Boolean, { description: 'Whether the host removed them.' })
  wasRemoved!: boolean;
}

@EventType('A player deleted their account, and goes by an anonymous name from here on.')
export class PlayerRenamed {
  @Field(() => String, { description: 'The anonymous name.' })
  name!: string;
}

@EventType('Someone else became the host.')
export class HostChanged {
  @Field(() => String, { description: "The new host's name." })
  name!: string;

  @Field(() => Boolean, { description: 'Whether they took over from a host who was gone.' })
  wasTakenOver!: boolean;
}

@EventType('Someone asked to take a seat back on another device.')
export class SeatRequested {
  @Field(() => Int, { description: 'The seat that they ask for.' })
  seat!: number;

  @Field(() => String, { description: 'Who asks.' })
  name!: string;
}

@EventType('A request for a seat was approved or declined.')
export class SeatRequestAnswered {
  @Field(() => Int, { description: 'The seat that was asked for.' })
  seat!: number;

  @Field(() => String, { description: 'Who asked.' })
  name!: string;

  @Field(() => Boolean, { description: 'Whether the seat is now theirs.' })
  wasApproved!: boolean;

  @Field(() => String, {
    nullable: true,
    description: 'The name of whoever answered. Null in an event that release 0.1.0 stored.',
  })
  answeredBy!: string | null;
}

@EventType('The lobby closed and the game began.')
export class GameStarted {}

@EventType('The timers stopped.')
export class GamePaused {
  @Field(() => Boolean, {
    description: 'True when every person was away. Any of them may then resume.',
  })
  isAutomatic!: boolean;

  @Field(() => Boolean, {
    description: 'True when `pauseWithoutHost` paused it. It resumes once the host is connected.',
  })
  isForHost!: boolean;
}

@EventType('The timers run again, with what they had left, or in full after a pause for the host.')
export class GameResumed {}

@EventType(
  'A deadline passed while the service was down, so the wait starts again, at the same `step`.',
)
export class TimerRestarted {}

@EventType('A player let their time run out. The table no longer waits long for them.')
export class PlayerWentAway {
  @Field(() => Int, { description: 'Who is away.' })
  seat!: number;
}

@EventType('A player who was away made a move.')
export class PlayerReturned {
  @Field(() => Int, { description: 'Who is back.' })
  seat!: number;
}

@EventType('The game will end when the current turn does.')
export class TimeCalled {}

@EventType('The game ended with a winner. No event follows.')
export class GameFinished {
  @Field(() => GameResult, { description: 'The places.' })
  result!: GameResult;
}

@EventType('The game ended with no result. No event follows.')
export class GameAbandoned {
  @Field(() => AbandonReasonEnum, { description: 'Why.' })
  abandonReason!: AbandonReason;
}
