import type { NoPassGame } from '@/api/sdk.ts';
import type { GameScreens, SeatMarks } from '@/game-kit/play/screens.ts';
import { nameOf } from '@/game-kit/play/words.ts';
import { plural } from '@/kit/index.ts';
import { CardName } from './card-name.tsx';
import { NoPassControls } from './controls.tsx';
import { events } from './events.ts';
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
    star: holder.hasWildCard ? 'Has a wild card' : undefined,
    tag: holder.hasPassed ? 'Passed' : role,
    note: holder.authorSeat === seat ? 'Own card' : <CardName game={game} holder={seat} />,
  };
}

export const screens: GameScreens<NoPassGame> = {
  events,
  describeSettings: ({ settings }) => `${plural(settings.phrasesPerCard, 'phrase')} each`,
  scoreOf({ summary }, seat) {
    const record = summary?.seats[seat];
    return record ? plural(record.bestRun, 'pass', 'passes') : null;
  },
  headline,
  advanceLabel: ({ noPassPhase }) => (noPassPhase === 'WRITING' ? 'Pens down now' : 'Next phrase'),
  seatMarks,
  TableView: NoPassTableView,
  Controls: NoPassControls,
};
