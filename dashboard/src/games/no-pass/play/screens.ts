import type { NoPassGame } from '@/api/sdk.ts';
import type { GameScreens, SeatMarks } from '@/game-kit/play/screens.ts';
import { nameOf } from '@/game-kit/play/words.ts';
import { NoPassControls } from './controls.tsx';
import { NoPassTableView } from './table-view.tsx';
import { cardHeldBy } from './words.ts';

function headline(game: NoPassGame, seat: number | null): string {
  const is = (other: number | null): boolean => seat !== null && other === seat;
  const [guesser, holder] = [nameOf(game, game.guesserSeat), nameOf(game, game.askedSeat)];
  switch (game.noPassPhase) {
    case 'WRITING':
      return game.waitingFor.some(is) ? 'Write your card' : 'Everyone is writing';
    case 'READING':
      return game.settings.spoken && is(game.readerSeat) ? 'Read this out loud' : 'Listen closely';
    case 'PICKING':
      return is(game.guesserSeat) ? 'Pick a player' : `${guesser} picks a player`;
    case 'ASKING':
      return is(game.askedSeat) ? `Ask ${guesser} for a phrase` : `${holder} chooses a phrase`;
    case 'GUESSING':
      if (is(game.guesserSeat)) {
        return `${game.settings.spoken ? 'Say phrase' : 'Phrase'} ${game.askedPosition} of ${cardHeldBy(game, game.askedSeat)}`;
      }
      return game.settings.spoken && is(game.askedSeat)
        ? `Does ${guesser} say this?`
        : `${guesser} is guessing`;
    default:
      return is(game.askedSeat) ? 'They got it. Pass?' : `Will ${holder} say pass?`;
  }
}

function seatMarks(game: NoPassGame, seat: number): SeatMarks {
  const holder = game.holders.find((each) => each.seat === seat);
  if (!holder) return { isActive: false };
  if (game.noPassPhase === 'WRITING') {
    return {
      isActive: false,
      isTicked: holder.hasWritten,
      tag: holder.hasWritten ? 'Ready' : undefined,
      note: holder.hasWritten ? undefined : 'Writing…',
    };
  }
  const role =
    game.guesserSeat === seat ? 'Guessing' : game.askedSeat === seat ? 'Asking' : undefined;
  return {
    isActive: (game.guesserSeat ?? game.readerSeat) === seat,
    isTicked: holder.hasPassed,
    hasWildCard: holder.hasWildCard,
    tag: holder.hasPassed ? 'Passed' : role,
    note: holder.authorSeat === seat ? 'Own card' : cardHeldBy(game, seat),
  };
}

const NO_TIMER = '0 for no timer.';

export const noPassScreens: GameScreens<NoPassGame> = {
  pitch:
    'Write silly phrases about each other, then go round the table recalling them word for word.',
  players: '2 to 12 players',
  rules: [
    'Write a card of phrases: a player, an adjective and a noun, like “Mia’s wobbly teapot”.',
    'Every phrase is read out once. Remember whose card it is on, and its number.',
    'On your turn, pick a player. They ask for one phrase from the card that they hold.',
    'Right is a pass, and you pick again. Wrong, and you swap cards, and it is their turn.',
    'A pass from everyone in one turn wins. But each player has one wild card, to block a right answer.',
  ],
  usesDeck: false,
  settings: [
    {
      name: 'spelling',
      label: 'Spelling of typed guesses',
      options: [
        { value: 'FORGIVING', label: 'Forgive a slip' },
        { value: 'EXACT', label: 'Exact' },
      ],
    },
    { name: 'phrasesPerCard', label: 'Phrases on a card', min: 1, max: 8 },
    { name: 'writeSeconds', label: 'Seconds to write', min: 0, max: 900, hint: NO_TIMER },
    { name: 'readSeconds', label: 'Seconds to show a phrase', min: 1, max: 30 },
    { name: 'turnSeconds', label: 'Seconds to pick or ask', min: 0, max: 600, hint: NO_TIMER },
    { name: 'guessSeconds', label: 'Seconds to guess', min: 0, max: 120, hint: NO_TIMER },
    { name: 'verdictSeconds', label: 'Seconds for a wild card', min: 0, max: 120, hint: NO_TIMER },
  ],
  defaults: (isSpoken) => ({
    spelling: 'FORGIVING',
    phrasesPerCard: 4,
    writeSeconds: 240,
    readSeconds: 5,
    turnSeconds: 30,
    // Typing takes longer than speaking.
    guessSeconds: isSpoken ? 10 : 20,
    verdictSeconds: 30,
  }),
  create: (client, settings) => client.createNoPassGame(settings),
  headline,
  advanceLabel: ({ noPassPhase }) => (noPassPhase === 'WRITING' ? 'Pens down now' : 'Next phrase'),
  badge: () => null,
  seatMarks,
  TableView: NoPassTableView,
  Controls: NoPassControls,
};
