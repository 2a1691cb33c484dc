import { Field, Int } from 'type-graphql';
import { ShortList } from '../../../api/fields/needs.ts';
import { EventType } from '../../../api/games/game-event.ts';
import type { MistakeIn, Verdict } from '../rules/types.ts';
import { NumberCard } from './cards.ts';
import { ChallengeVerdictEnum, MistakeInEnum } from './enums.ts';

@EventType('A player chose not to challenge this recitation.')
export class ChallengeWaived {
  @Field(() => Int, { description: 'Who let it go.' })
  seat!: number;
}

@EventType('A recitation can no longer be challenged, whether it was right or not.')
export class RecitationStood {
  @Field(() => Int, { description: 'Who recited.' })
  seat!: number;
}

@EventType('A player was the first to challenge, and a proof is due.')
export class ChallengeCalled {
  @Field(() => Int, {
    nullable: true,
    description: 'Who called. It is always set, and is nullable only to match `ChallengeSettled`.',
  })
  challengerSeat!: number | null;

  @Field(() => Int, { description: 'Who must recite again.' })
  challengedSeat!: number;
}

@EventType('One of the two in a challenge left, so nobody loses it and the pile stays.')
export class ChallengeLapsed {
  @Field(() => Int, {
    nullable: true,
    description:
      'Who had called. It is always set, and is nullable only to match `ChallengeSettled`.',
  })
  challengerSeat!: number | null;

  @Field(() => Int, { description: 'Who had recited.' })
  challengedSeat!: number;
}

@EventType('The pile was turned over. The loser takes it, or in a tie-breaker is eliminated.')
export class ChallengeSettled {
  @Field(() => ChallengeVerdictEnum, { description: 'Why it was turned over.' })
  verdict!: Verdict;

  @Field(() => Int, {
    nullable: true,
    description: 'Who called. Null after a time-out, and in a game for one.',
  })
  challengerSeat!: number | null;

  @Field(() => Int, { description: 'Whose turn it was.' })
  challengedSeat!: number;

  @Field(() => Int, { description: 'Who lost.' })
  loserSeat!: number;

  @Field(() => [Int], {
    nullable: true,
    description: 'Bottom card first. Said aloud: null once it is beyond earshot.',
  })
  pile!: readonly number[] | null;

  @Field(() => Int, { description: 'How many cards were turned over.' })
  pileSize!: number;

  @Field(() => Int, {
    nullable: true,
    description:
      'The earliest position, from 1, at which the recitation or the proof went wrong. A missing or extra number counts. Null when all that was given matched.',
  })
  firstMistake!: number | null;

  @Field(() => MistakeInEnum, {
    nullable: true,
    description:
      'Where `firstMistake` was made. Null with no mistake, unless both recitations were entered, and in games from 0.1.0.',
  })
  mistakeIn!: MistakeIn | null;

  @Field(() => Int, { description: 'How many cards the loser has now. 0 in a tie-breaker.' })
  handSize!: number;

  @ShortList(() => [NumberCard], {
    nullable: true,
    description: "The loser's new hand, top card first. Null until the game ends.",
  })
  hand!: readonly NumberCard[] | null;
}
