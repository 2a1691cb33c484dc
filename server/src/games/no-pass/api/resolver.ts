import { Arg, Ctx, Int, Mutation, Query, Resolver } from 'type-graphql';
import type { Context } from '../../../api/context.ts';
import { Needs } from '../../../api/fields/needs.ts';
import { moveResolver } from '../../../api/games/move-resolver.ts';
import { GameUpdate, MoveArg, type MoveInput } from '../../../api/games/move.ts';
import { IdArg } from '../../../api/id-arg.ts';
import type { GameView } from '../../../engine/rules/view.ts';
import { noPassRules } from '../rules/rules.ts';
import type { NoPass } from '../rules/types.ts';
import { NoPassGame } from './game.ts';
import { DraftPhrase, PhraseInput } from './phrase.ts';
import { NoPassGameInput } from './settings.ts';

@Resolver()
@Needs({ audience: 'PLAY' })
export class NoPassResolver {
  @Mutation(() => NoPassGame, {
    description: 'Opens a lobby for No Pass, with the caller as host.',
  })
  createNoPassGame(
    @Ctx() { services, caller }: Context,
    @Arg('input', () => NoPassGameInput, {
      defaultValue: { ...new NoPassGameInput() },
      description: 'Every setting has a default.',
    })
    input: NoPassGameInput,
  ): Promise<GameView> {
    return services.lobbies.open(caller, noPassRules.kind, input);
  }

  @Mutation(() => GameUpdate, {
    description:
      "Saves the caller's card as far as it is typed, also during a pause. If pens go down before `writeCard`, its whole phrases are kept. It makes no event, and nobody else can tell.",
  })
  saveCardDraft(
    @Ctx() { services, caller }: Context,
    @MoveArg() move: MoveInput,
    @Arg('phrases', () => [PhraseInput], {
      description:
        'In the order of the card, up to `phrasesPerCard`. Any word may be empty or faulty. An empty list discards the draft.',
    })
    phrases: PhraseInput[],
  ): Promise<GameUpdate> {
    return services.games.move<NoPass>(caller, move, { name: 'SAVE_ENTRY', entry: phrases });
  }

  @Query(() => [DraftPhrase], {
    description:
      "What was last saved with `saveCardDraft` for the caller's seat. Empty after `writeCard`, and once pens are down.",
  })
  @Needs({ length: 8 })
  async myCardDraft(
    @Ctx() { services, caller }: Context,
    @IdArg('gameId', 'A game of No Pass.') gameId: string,
  ): Promise<readonly DraftPhrase[]> {
    return (await services.games.ownEntry<NoPass>(caller, noPassRules.kind, gameId)) ?? [];
  }
}

export const MoveResolver = moveResolver<NoPass['move']>({
  WRITE_CARD: [
    "Writes the caller's card, or writes it again until pens are down. A refusal names the phrase and word at fault, and leaves an earlier card as it was.",
    {
      phrases: {
        type: [PhraseInput],
        description: 'As many as `phrasesPerCard`, no two the same.',
      },
    },
  ],
  PICK_PLAYER: [
    'The guesser picks whose card to try next.',
    { seat: { type: Int, description: 'One of `pickableSeats`.' } },
  ],
  ASK_POSITION: [
    'The player who was picked asks for a phrase on the card that they hold.',
    { position: { type: Int, description: 'Counts from 1.' } },
  ],
  GUESS_PHRASE: [
    'The guesser answers, and the service judges. Not for a spoken game.',
    { phrase: { type: PhraseInput, description: 'The guess.' } },
  ],
  SAY_PASS: 'The holder lets a right answer stand.',
  SAY_NO_PASS: 'The holder judges an answer wrong. Only in a spoken game.',
  PLAY_WILD_CARD: [
    'Once in a game, the holder refuses a right answer, and replaces that phrase.',
    {
      replacement: {
        type: PhraseInput,
        description: 'It must differ from every phrase on the card.',
      },
    },
  ],
});
