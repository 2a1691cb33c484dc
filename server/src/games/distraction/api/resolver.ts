import { Arg, Ctx, Field, ID, InputType, Int, Mutation, Resolver } from 'type-graphql';
import type { Context } from '../../../api/context.ts';
import { FlagReasonEnum, PromptColorEnum } from '../../../api/decks/enums.ts';
import { Needs } from '../../../api/fields/needs.ts';
import { LobbyInput } from '../../../api/games/lobby-input.ts';
import { moveResolver } from '../../../api/games/move-resolver.ts';
import { IdArg } from '../../../api/id-arg.ts';
import type { PromptColor } from '../../../decks/prompt-deck.ts';
import type { FlagReason } from '../../../decks/prompt-flags.ts';
import type { GameView } from '../../../engine/rules/view.ts';
import { flagPrompt } from '../flag-prompt.ts';
import { DEFAULT_DISTRACTION_SETTINGS as DEFAULTS } from '../rules/rules.ts';
import type { Distraction } from '../rules/types.ts';
import { DistractionGame } from './game.ts';

@InputType({ description: 'How to set up a game of Distraction.' })
class DistractionGameInput extends LobbyInput {
  @Field(() => ID, {
    nullable: true,
    description: 'The deck of distractions; the built-in one if left out. It must not be empty.',
  })
  deckId?: string | null;

  @Field(() => [ID], {
    nullable: true,
    description: 'In place of `deckId`: 1 to 5 decks, whose cards are mixed.',
  })
  deckIds?: string[] | null;

  @Field(() => Int, {
    nullable: true,
    description: '3 to 13. For a short game: the most cards that each player is dealt.',
  })
  handSize?: number | null;

  @Field(() => PromptColorEnum, { description: 'The colour of prompt to start with.' })
  color: PromptColor = DEFAULTS.color;

  @Field(() => Int, { description: '0 to 54. How many number cards bring a distraction.' })
  orangeCards: number = DEFAULTS.orangeCards;

  @Field(() => Int, { description: '0 (off) to 600. The time for each step of a turn.' })
  turnSeconds: number = DEFAULTS.turnSeconds;

  @Field(() => Int, {
    description:
      '1 to 60. The challenge window, to which half a second is added for each number recited.',
  })
  challengeSeconds: number = DEFAULTS.challengeSeconds;
}

@Resolver()
@Needs({ audience: 'PLAY' })
export class DistractionResolver {
  @Mutation(() => DistractionGame, {
    description: 'Opens a lobby for Distraction, with the caller as host.',
  })
  createDistractionGame(
    @Ctx() { services, caller }: Context,
    @Arg('input', () => DistractionGameInput, {
      defaultValue: { ...new DistractionGameInput() },
      description: 'Its settings.',
    })
    input: DistractionGameInput,
  ): Promise<GameView> {
    return services.lobbies.open(caller, 'DISTRACTION', input);
  }

  @Mutation(() => Boolean, {
    description:
      "The distracted player or the host flags a prompt for its deck's editors. The table is not told.",
  })
  async flagPrompt(
    @Ctx() { services, caller }: Context,
    @IdArg('gameId', 'The game in which it came up.') gameId: string,
    @Arg('seq', () => Int, { description: 'Of its `PromptDrawn` event, as in `promptSeq`.' })
    seq: number,
    @Arg('reason', () => FlagReasonEnum, { nullable: true, description: 'What is amiss.' })
    reason?: FlagReason | null,
  ): Promise<boolean> {
    await flagPrompt(services, caller, { gameId, seq, reason: reason ?? null });
    return true;
  }
}

export const MoveResolver = moveResolver<Distraction['move']>({
  DRAW_CARD: "Draws the caller's top card onto the pile.",
  ANSWER_DISTRACTION: [
    'Says that the caller has answered the prompt or done its task.',
    {
      answer: {
        type: String,
        nullable: true,
        description: 'Up to 500 characters, for the table to hear and the replay to keep.',
      },
    },
  ],
  SWAP_PROMPT:
    'Once in a turn, the distracted player or the host swaps the prompt for another. The timer goes on.',
  RECITE: [
    'Recites the pile, on a turn or as the proof after a challenge. A wrong recitation stands unless it is challenged.',
    { numbers: { type: [Int], description: '1 to 54 numbers from 1 to 9, bottom card first.' } },
  ],
  CHALLENGE:
    "Challenges another player's recitation. All but the first to call get CHALLENGE_TOO_LATE.",
  WAIVE_CHALLENGE:
    'Gives up the right to challenge this recitation. The window closes once all have.',
});
