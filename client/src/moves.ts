import type { BotStrength, GameUpdate, MutationArguments, PhraseInput } from './schema.ts';

export type MoveMethod = {
  [Name in keyof MutationArguments]: MutationArguments[Name] extends { move: unknown }
    ? Name
    : never;
}[keyof MutationArguments];

export type MoveArguments<Name extends MoveMethod> = Omit<MutationArguments[Name], 'move'>;

export interface MoveOptions {
  /** Your own retry key, to make a move safe across a restart of your program. */
  readonly key?: string;
  /** The step to send in place of the one last seen, or null to send none. */
  readonly step?: number | null;
}

/** A phrase that was heard also has `text`, which the server would refuse as input. */
function wordsOf({ personSeat, adjective, noun }: PhraseInput): PhraseInput {
  return { personSeat, adjective, noun };
}

/** One method for each move. */
export abstract class Moves {
  /** The host seats a bot in the lobby. */
  addBot(strength: BotStrength = 'MEDIUM', options?: MoveOptions): Promise<GameUpdate> {
    return this.send('addBot', { strength }, options);
  }

  /** The host closes the lobby and starts play. */
  startGame(options?: MoveOptions): Promise<GameUpdate> {
    return this.send('startGame', {}, options);
  }

  /** Leaves for good. */
  leaveGame(options?: MoveOptions): Promise<GameUpdate> {
    return this.send('leaveGame', {}, options);
  }

  /** The host removes a player, who cannot join again. */
  removePlayer(seat: number, options?: MoveOptions): Promise<GameUpdate> {
    return this.send('removePlayer', { seat }, options);
  }

  /** Hands a seat to whoever asked for it from another device, or declines. */
  answerSeatRequest(
    playerId: string,
    approve: boolean,
    options?: MoveOptions,
  ): Promise<GameUpdate> {
    return this.send('answerSeatRequest', { playerId, approve }, options);
  }

  /** The host stops the timers. */
  pauseGame(options?: MoveOptions): Promise<GameUpdate> {
    return this.send('pauseGame', {}, options);
  }

  /** Lets play go on. */
  resumeGame(options?: MoveOptions): Promise<GameUpdate> {
    return this.send('resumeGame', {}, options);
  }

  /** The host ends the game when the current turn does. */
  callTime(options?: MoveOptions): Promise<GameUpdate> {
    return this.send('callTime', {}, options);
  }

  /** The host ends the game with no result. */
  abandonGame(options?: MoveOptions): Promise<GameUpdate> {
    return this.send('abandonGame', {}, options);
  }

  /** The host ends the writing, a reading or a challenge window now. */
  advance(options?: MoveOptions): Promise<GameUpdate> {
    return this.play('advance', {}, options);
  }

  /** In a spoken game, ends your recitation or reading. */
  finishSpeaking(options?: MoveOptions): Promise<GameUpdate> {
    return this.play('finishSpeaking', {}, options);
  }

  /** Distraction: turns your top card onto the pile. */
  drawCard(options?: MoveOptions): Promise<GameUpdate> {
    return this.play('drawCard', {}, options);
  }

  /** Distraction: deals with the prompt. The answer is optional. */
  answerDistraction(answer: string | null = null, options?: MoveOptions): Promise<GameUpdate> {
    return this.play('answerDistraction', { answer }, options);
  }

  /** Distraction: the pile from the bottom card up, as a recitation or as proof. */
  recite(numbers: readonly number[], options?: MoveOptions): Promise<GameUpdate> {
    return this.play('recite', { numbers: [...numbers] }, options);
  }

  /** Distraction: calls the recitation wrong. */
  challenge(options?: MoveOptions): Promise<GameUpdate> {
    return this.play('challenge', {}, options);
  }

  /** Distraction: lets the recitation go. */
  waiveChallenge(options?: MoveOptions): Promise<GameUpdate> {
    return this.play('waiveChallenge', {}, options);
  }

  /** No Pass: writes your card, or writes it again. */
  writeCard(phrases: readonly PhraseInput[], options?: MoveOptions): Promise<GameUpdate> {
    return this.play('writeCard', { phrases: phrases.map(wordsOf) }, options);
  }

  /** No Pass: the guesser picks who asks next. */
  pickPlayer(seat: number, options?: MoveOptions): Promise<GameUpdate> {
    return this.play('pickPlayer', { seat }, options);
  }

  /** No Pass: asks for a phrase of the card that you hold. Positions count from 1. */
  askPosition(position: number, options?: MoveOptions): Promise<GameUpdate> {
    return this.play('askPosition', { position }, options);
  }

  /** No Pass: answers with the phrase that was asked for. */
  guessPhrase(phrase: PhraseInput, options?: MoveOptions): Promise<GameUpdate> {
    return this.play('guessPhrase', { phrase: wordsOf(phrase) }, options);
  }

  /** No Pass: accepts the answer. */
  sayPass(options?: MoveOptions): Promise<GameUpdate> {
    return this.play('sayPass', {}, options);
  }

  /** No Pass, spoken: turns the answer down. */
  sayNoPass(options?: MoveOptions): Promise<GameUpdate> {
    return this.play('sayNoPass', {}, options);
  }

  /** No Pass: turns a right answer down, and replaces that phrase. */
  playWildCard(replacement: PhraseInput, options?: MoveOptions): Promise<GameUpdate> {
    return this.play('playWildCard', { replacement: wordsOf(replacement) }, options);
  }

  /** For a move that holds however far the game has moved on. */
  protected abstract send<Name extends MoveMethod>(
    name: Name,
    args: MoveArguments<Name>,
    options?: MoveOptions,
  ): Promise<GameUpdate>;

  /** For a move that answers what the player saw, and so carries its step. */
  protected abstract play<Name extends MoveMethod>(
    name: Name,
    args: MoveArguments<Name>,
    options?: MoveOptions,
  ): Promise<GameUpdate>;
}
