import { Arg, Ctx, Int, Mutation, Resolver } from 'type-graphql';
import type { Context } from '../../../api/context.ts';
import { Needs } from '../../../api/fields/needs.ts';
import { GameUpdate, MoveArg, type MoveInput } from '../../../api/games/move.ts';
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
    { key, leagueId, takeSeat, botDelayMs = null, ...settings }: NoPassGameInput,
  ): Promise<GameView> {
    return services.lobbies.open<NoPass>(caller, {
      kind: noPassRules.kind,
      settings: { ...settings, botDelayMs },
      key,
      leagueId,
      takeSeat,
    });
  }

  @Mutation(() => GameUpdate, {
    description:
      "Writes the caller's card, or writes it again until pens are down. A refusal names the phrase and word at fault, and leaves an earlier card as it was.",
  })
  writeCard(
    @Ctx() { services, caller }: Context,
    @MoveArg() move: MoveInput,
    @Arg('phrases', () => [PhraseInput], {
      description: 'As many as `phrasesPerCard`, no two the same.',
    })
    phrases: PhraseInput[],
  ): Promise<GameUpdate> {
    return services.games.move<NoPass>(caller, move, { name: 'WRITE_CARD', phrases });
  }

  @Mutation(() => GameUpdate, { description: 'The guesser picks whose card to try next.' })
  pickPlayer(
    @Ctx() { services, caller }: Context,
    @MoveArg() move: MoveInput,
    @Arg('seat', () => Int, { description: 'One of `pickableSeats`.' }) seat: number,
  ): Promise<GameUpdate> {
    return services.games.move<NoPass>(caller, move, { name: 'PICK_PLAYER', seat });
  }

  @Mutation(() => GameUpdate, {
    description: 'The player who was picked asks for a phrase on the card that they hold.',
  })
  askPosition(
    @Ctx() { services, caller }: Context,
    @MoveArg() move: MoveInput,
    @Arg('position', () => Int, { description: 'Counts from 1.' }) position: number,
  ): Promise<GameUpdate> {
    return services.games.move<NoPass>(caller, move, { name: 'ASK_POSITION', position });
  }

  @Mutation(() => GameUpdate, {
    description: 'The guesser answers, and the service judges. Not for a spoken game.',
  })
  guessPhrase(
    @Ctx() { services, caller }: Context,
    @MoveArg() move: MoveInput,
    @Arg('phrase', () => PhraseInput, { description: 'The guess.' }) phrase: PhraseInput,
  ): Promise<GameUpdate> {
    return services.games.move<NoPass>(caller, move, { name: 'GUESS_PHRASE', phrase });
  }

  @Mutation(() => GameUpdate, { description: 'The holder lets a right answer stand.' })
  sayPass(@Ctx() { services, caller }: Context, @MoveArg() move: MoveInput): Promise<GameUpdate> {
    return services.games.move<NoPass>(caller, move, { name: 'SAY_PASS' });
  }

  @Mutation(() => GameUpdate, {
    description: 'The holder judges an answer wrong. Only in a spoken game.',
  })
  sayNoPass(@Ctx() { services, caller }: Context, @MoveArg() move: MoveInput): Promise<GameUpdate> {
    return services.games.move<NoPass>(caller, move, { name: 'SAY_NO_PASS' });
  }

  @Mutation(() => GameUpdate, {
    description: 'Once in a game, the holder refuses a right answer, and replaces that phrase.',
  })
  playWildCard(
    @Ctx() { services, caller }: Context,
    @MoveArg() move: MoveInput,
    @Arg('replacement', () => PhraseInput, {
      description: 'It must differ from every phrase on the card.',
    })
    replacement: PhraseInput,
  ): Promise<GameUpdate> {
    return services.games.move<NoPass>(caller, move, { name: 'PLAY_WILD_CARD', replacement });
  }
}
