import { cardOf, WRONG } from './no-pass-table.ts';

export const PHRASE = '{ personSeat adjective noun text }';

export const NO_PASS_GAME = `id code status seq step mySeat waitingFor legalMoves deadline
  result { winner { index } placings { place seat { index } } }
  ... on NoPassGame {
    noPassPhase readerSeat readPosition guesserSeat askedSeat askedPosition pickableSeats
    holders { seat authorSeat hasWritten hasPassed hasWildCard bestRun } myCard ${PHRASE}
  }`;

export const NO_PASS_EVENT = `type: __typename seq text showForMs
  ... on CardWritten { seat isAutomatic phrases ${PHRASE} }
  ... on PhraseRead { seat position phrase ${PHRASE} }
  ... on GuessingStarted { seat }
  ... on PlayerPicked { seat holderSeat authorSeat isAutomatic }
  ... on PositionAsked { seat guesserSeat authorSeat position isAutomatic }
  ... on QuestionDropped { seat holderSeat }
  ... on PhraseGuessed {
    seat holderSeat authorSeat position wasCorrect wasTooLate phrase ${PHRASE} rightPhrase ${PHRASE}
  }
  ... on PassGiven { seat guesserSeat passes isAutomatic }
  ... on WildCardPlayed {
    seat guesserSeat authorSeat position deniedWin oldPhrase ${PHRASE} newPhrase ${PHRASE}
  }
  ... on CardsSwapped { seat holderSeat takenAuthorSeat givenAuthorSeat }`;

export const NO_PASS_UPDATE = `{ game { ${NO_PASS_GAME} } events { ${NO_PASS_EVENT} } }`;

const ARGUMENT_TYPES = {
  phrases: '[PhraseInput!]!',
  phrase: 'PhraseInput!',
  replacement: 'PhraseInput!',
  seat: 'Int!',
  position: 'Int!',
  strength: 'BotStrength!',
};

/** A game of No Pass, played through the API by clients. A number stands for a seat. */
export class NoPassApiGame {
  /** The first player hosts, unless `host` is given. `input` is the game's input. */
  static async open(players, { host = players[0], input = {} } = {}) {
    const { game } = await host.request(
      'mutation ($input: NoPassGameInput!) { game: createNoPassGame(input: $input) { id code } }',
      { input: { takeSeat: host === players[0], ...input } },
    );
    for (const player of players) {
      await player.request('mutation ($code: String!) { joinGame(code: $code) { id } }', game);
    }
    const size = input.phrasesPerCard ?? 4;
    return Object.assign(new NoPassApiGame(), game, { players, host, size, spoken: input.spoken });
  }

  call(how, who, mutation, { key, step, ...input } = {}) {
    const names = Object.keys(input);
    const query = `mutation ($move: MoveInput! ${names.map((n) => `$${n}: ${ARGUMENT_TYPES[n]}`)}) {
      update: ${mutation}(move: $move ${names.map((n) => `${n}: $${n}`)}) ${NO_PASS_UPDATE}
    }`;
    return (this.players[who] ?? who)[how](query, {
      move: { gameId: this.id, key, step },
      ...input,
    });
  }

  /** Returns the update, and keeps its game as `latest`. */
  async move(who, mutation, input) {
    const { update } = await this.call('request', who, mutation, input);
    this.latest = update.game;
    return update;
  }

  refusal(who, mutation, input) {
    return this.call('refusal', who, mutation, input);
  }

  async view(who, fields = NO_PASS_GAME) {
    const query = `query ($id: ID!) { game(id: $id) { ${fields} } }`;
    return (await (this.players[who] ?? who).request(query, { id: this.id })).game;
  }

  /** Starts the game, and writes `cards[seat]` or else the usual card for every player. */
  async write(cards = []) {
    await this.move(this.host, 'startGame');
    for (const seat of this.players.keys()) {
      await this.move(seat, 'writeCard', { phrases: cards[seat] ?? cardOf(seat, this.size) });
    }
  }

  async skipReading() {
    while (this.latest.noPassPhase === 'READING') await this.move(this.host, 'advance');
  }

  async ask(holder, position = 1) {
    await this.move(this.latest.guesserSeat, 'pickPlayer', { seat: holder });
    return this.move(holder, 'askPosition', { position });
  }

  /** The guesser picks `holder`, and in a typed game rightly recalls what the holder can read. */
  async recall(holder, position = 1) {
    const update = await this.ask(holder, position);
    if (this.spoken) return update;
    const { personSeat, adjective, noun } = update.game.myCard[position - 1];
    const phrase = { personSeat, adjective, noun };
    return this.move(update.game.guesserSeat, 'guessPhrase', { phrase });
  }

  async getPassFrom(...holders) {
    for (const holder of holders) {
      const { game } = await this.recall(holder);
      if (game.askedSeat === holder) await this.move(holder, 'sayPass');
    }
  }

  async miss(holder, position = 1) {
    const { game } = await this.ask(holder, position);
    return this.spoken
      ? this.move(holder, 'sayNoPass')
      : this.move(game.guesserSeat, 'guessPhrase', { phrase: WRONG });
  }
}

/**
 * Plays a whole game among these clients, with no need for time to pass. Seat 0 misses the first
 * phrase of seat 1's card, and then seat `winner` wins; all the others share second place.
 * Takes `host`, `input` (such as `leagueId`) and `cards`. The game that it returns has an `id`.
 */
export async function playNoPassGame(players, { winner = 0, cards, input, host } = {}) {
  const game = await NoPassApiGame.open(players, { host, input: { phrasesPerCard: 1, ...input } });
  await game.write(cards);
  await game.skipReading();
  await game.miss(1);
  if (winner !== 1) await game.miss(winner);
  await game.getPassFrom(...[...players.keys()].filter((seat) => seat !== winner));
  return game;
}
