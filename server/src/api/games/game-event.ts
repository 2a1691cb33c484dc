import { Field, Int, InterfaceType, ObjectType } from 'type-graphql';
import type { Telling } from '../../engine/rules/types.ts';
import { DateTimeScalar } from '../scalars.ts';

export function eventTypeName(event: Telling): string {
  return event.type;
}

@InterfaceType({
  description:
    'Something that happened in a game. Expect types that you do not know: `text` tells them all.',
})
export abstract class GameEvent {
  @Field(() => Int, { description: 'Counts from 1 with no gap, the same for every viewer.' })
  seq!: number;

  @Field(() => DateTimeScalar, { description: 'When it happened.' })
  at!: number;

  @Field(() => String, {
    description:
      "A plain sentence for a chat or voice client. It holds users' words, so escape it.",
  })
  text!: string;

  @Field(() => Int, {
    nullable: true,
    description:
      'Set when the event holds something said aloud: show it this long, and then take it away.',
  })
  showForMs!: number | null;

  @Field(() => Boolean, {
    description:
      'True for an event that a chat or voice client can leave out, as no player needs it to follow the game or to move.',
  })
  isMinor!: boolean;
}

/** Declares a type of event. The class is named as the `type` of the told event. */
export function EventType(description: string): ClassDecorator {
  return ObjectType({ description, implements: GameEvent });
}
