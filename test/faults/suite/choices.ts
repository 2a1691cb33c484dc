const BOTH = { turnSeconds: 2, botDelayMs: 30 };

/** The timers are short, so that they run out in faults and whenever a player dawdles. */
export const KINDS = [
  { name: 'Distraction', settings: { ...BOTH, challengeSeconds: 1 } },
  {
    name: 'NoPass',
    settings: {
      ...BOTH,
      ...{ phrasesPerCard: 1, writeSeconds: 3, readSeconds: 1, guessSeconds: 2, verdictSeconds: 2 },
    },
  },
];

const phrase = (noun) => ({ personSeat: 0, adjective: 'wobbly', noun });

/**
 * A mutation and its arguments for the player who sees `game`, or null to wait. `views` are all the
 * players' views, so that a guesser can be right often enough for a game to end.
 */
export function chooseMove(game, views, random) {
  const can = (name) => game.legalMoves.includes(name);
  const isAwaited = game.waitingFor.includes(game.mySeat);
  if (can('RESUME_GAME')) return ['resumeGame'];
  if (can('ADVANCE') && !can('WRITE_CARD') && random(4) > 0) return ['advance'];
  if (!isAwaited) return null;

  if (can('DRAW_CARD')) return ['drawCard'];
  if (can('ANSWER_DISTRACTION')) return ['answerDistraction'];
  if (can('RECITE')) return ['recite', { 'numbers: [Int!]!': [game.topCard?.number ?? 1] }];
  if (can('CHALLENGE')) return [random(5) === 0 ? 'challenge' : 'waiveChallenge'];

  if (can('WRITE_CARD'))
    return ['writeCard', { 'phrases: [PhraseInput!]!': [phrase(`pot${game.mySeat}`)] }];
  if (can('PICK_PLAYER')) {
    return ['pickPlayer', { 'seat: Int!': game.pickableSeats[random(game.pickableSeats.length)] }];
  }
  if (can('ASK_POSITION')) return ['askPosition', { 'position: Int!': 1 }];
  if (can('GUESS_PHRASE')) {
    const right = random(4) > 0 && views[game.askedSeat]?.myCard?.[0];
    return ['guessPhrase', { 'phrase: PhraseInput!': right || phrase('blunder') }];
  }
  if (can('PLAY_WILD_CARD') && random(3) === 0) {
    return ['playWildCard', { 'replacement: PhraseInput!': phrase(`wild${game.seq}`) }];
  }
  return can('SAY_PASS') ? ['sayPass'] : null;
}
