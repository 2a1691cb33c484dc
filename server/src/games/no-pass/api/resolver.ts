import { Arg, Ctx, Int, Mutation, Resolver } from 'type-graphql';
import type { Context } from '../../../api/context.ts';
import { Needs } from '../../../api/fields/needs.ts';
import { moveResolver } from '../../../api/games/move-resolver.ts';
import type { GameView } from '../../../engine/rules/view.ts';
import { noPassRules } from '../rules/rules.ts';
import type { NoPass } from '../rules/types.ts';
import { NoPassGame } from './game.ts';
import { PhraseInput } from './phrase.ts';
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
