import { Ctx, Field, ID, Int, ObjectType, Root } from 'type-graphql';
import type { Context } from '../../../api/context.ts';
import { PromptColorEnum } from '../../../api/decks/enums.ts';
import { GameType } from '../../../api/games/game.ts';
import { isBuiltInId } from '../../../decks/built-in/decks.ts';
import type { PromptColor } from '../../../decks/prompt-deck.ts';
import type { GameView } from '../../../engine/rules/view.ts';
import { itemAt } from '../../../support/random.ts';
import { Refusal } from '../../../support/refusal.ts';
import { chosenDeckIds } from '../decks.ts';
import { viewSummary } from '../rules/summary-view.ts';
import type { Distraction, DistractionPhase, DistractionStage } from '../rules/types.ts';
import { NumberCard } from './cards.ts';
import './challenge-events.ts';
import { DistractionPhaseEnum, DistractionStageEnum } from './enums.ts';
import './stage-events.ts';
import { DistractionSummary } from './summary.ts';
import './turn-events.ts';

type View = GameView<Distraction>;

@ObjectType({ description: 'What the host chose for a game of Distraction.' })
class DistractionSettings {
  @Field(() => Boolean, { description: 'Whether recitations are said aloud in one room.' })
  spoken!: boolean;

  @Field(() => PromptColorEnum, { description: 'The colour of prompt that the game starts with.' })
  color!: PromptColor;

  @Field(() => Int, { description: 'How many of the 54 number cards are orange.' })
  orangeCards!: number;

  @Field(() => Int, {
    nullable: true,
    description: 'The most cards dealt to each. Null for the usual deal.',
  })
  handSize!: number | null;

  @Field(() => Int, { description: 'The time for each step of a turn. 0 for no timer.' })
  turnSeconds!: number;

  @Field(() => Int, {
    description: 'The challenge window, before the half second added for each number recited.',
  })
  challengeSeconds!: number;

  @Field(() => Int, {
    description: 'How long a client that polls or reconnects still gets what was said aloud.',
  })
  earshotSeconds!: number;

  @Field(() => Int, {
    nullable: true,
    description: 'How long bots take to move. Null for a human pace.',
  })
  botDelayMs!: number | null;
}

@GameType(
  'DISTRACTION',
  'A game of Distraction: be the first out of cards, by reciting a pile that grows each turn.',
)
export class DistractionGame {
  @Field(() => DistractionSettings, { description: 'What the host chose.' })
  settings!: DistractionSettings;

  @Field(() => DistractionPhaseEnum, {
    nullable: true,
    description: 'What the turn waits for. Null in the lobby and after the end.',
  })
  distractionPhase!: DistractionPhase | null;

  @Field(() => DistractionStageEnum, {
    nullable: true,
    description: 'How near the end is. Null in the lobby and after the end.',
  })
  stage!: DistractionStage | null;

  @Field(() => Int, {
    nullable: true,
    description: 'Whose turn it is. Null in the lobby and after the end.',
  })
  turnSeat!: number | null;

  @Field(() => [Int], {
    description:
      'By seat. 0 before the deal, for a player who left, and for those not in the tie-breaker.',
  })
  handSizes!: readonly number[];

  @Field(() => Int, { description: 'How many cards are on the pile.' })
  pileSize!: number;

  @Field(() => NumberCard, {
    nullable: true,
    description: 'The one card of the pile that is not covered. Null when there is no pile.',
  })
  topCard!: NumberCard | null;

  @Field(() => PromptColorEnum, {
    description: 'The colour of prompt in use. It changes when the deck runs out.',
  })
  color!: PromptColor;

  @Field(() => String, {
    nullable: true,
    description:
      "The question or task, while the phase is DISTRACTED. It is a user's text, so escape it.",
  })
  prompt!: string | null;

  @Field(() => Int, { nullable: true, description: 'Who challenged, while the phase is PROVING.' })
  challengerSeat!: number | null;

  @Field(() => [Int], { description: "Who has chosen not to challenge this turn's recitation." })
  waivedSeats!: readonly number[];

  @Field(() => [Int], { description: 'In the last lap, who is out of cards.' })
  outSeats!: readonly number[];

  @Field(() => [Int], { description: 'In the last lap, who has yet to start their turn.' })
  owedSeats!: readonly number[];

  @Field(() => [Int], { description: 'In the tie-breaker, who is still in it.' })
  tieBreakerSeats!: readonly number[];

  @Field(() => [Int], {
    description: 'Who was eliminated in the tie-breaker, the first to go first.',
  })
  eliminatedSeats!: readonly number[];

  @Field(() => ID, {
    description:
      'The deck that the distractions come from. It may be one that the caller cannot open.',
  })
  deckId(@Root() game: View): string {
    return itemAt(chosenDeckIds(game.settings), 0);
  }

  @Field(() => [ID], { description: 'Every deck that is mixed into the game, `deckId` first.' })
  deckIds(@Root() game: View): string[] {
    return chosenDeckIds(game.settings);
  }

  @Field(() => Int, {
    nullable: true,
    description:
      'For `flagPrompt`. Null with no prompt, and for one from a built-in deck, which has no editors.',
  })
  promptSeq(@Root() { shownPrompt }: View): number | null {
    return shownPrompt && !isBuiltInId(shownPrompt.deckId) ? shownPrompt.seq : null;
  }

  @Field(() => String, {
    nullable: true,
    description: "The language of the prompt's deck, if it states one.",
  })
  promptLanguage(@Root() { shownPrompt }: View): string | null {
    return shownPrompt?.language ?? null;
  }

  @Field(() => Int, {
    nullable: true,
    description: 'The version of the deck that the game keeps to. Null until play starts.',
  })
  deckVersion(@Root() game: View): number | null {
    return game.pinnedDeck?.version ?? null;
  }

  @Field(() => String, {
    nullable: true,
    description:
      "The deck's name when play started. Until then it is its name now, or null if it is gone.",
  })
  deckName(@Root() game: View, @Ctx() { services }: Context): string | Promise<string | null> {
    if (game.pinnedDeck) return game.pinnedDeck.name;
    return services.decks.loadForPlay(itemAt(chosenDeckIds(game.settings), 0), null).then(
      (deck) => deck.name,
      (error: unknown) => {
        if (error instanceof Refusal) return null;
        throw error;
      },
    );
  }

  @Field(() => DistractionSummary, {
    nullable: true,
    description: "Each seat's record and the highlights. Null unless the game has finished.",
  })
  summary(
    @Root() game: View,
    @Ctx() { services }: Context,
  ): Promise<DistractionSummary | null> | null {
    if (!game.result) return null;
    return services.gameFacts
      .of<Distraction>(game)
      .then((facts) => facts && viewSummary(facts, game.seats));
  }
}
