import type { DistractionGame } from '@/api/sdk.ts';
import type { GameScreens } from '@/game-kit/play/screens.ts';
import { nameOf } from '@/game-kit/play/words.ts';
import { DistractionControls } from './controls.tsx';
import { DistractionTableView } from './table-view.tsx';

function headline(game: DistractionGame, seat: number | null): string {
  const isOwn = seat !== null && game.turnSeat === seat;
  const name = nameOf(game, game.turnSeat);
  switch (game.distractionPhase) {
    case 'DRAWING':
      return isOwn ? 'Your turn!' : `${name} to draw`;
    case 'DISTRACTED':
      return isOwn ? 'First, a distraction' : `${name} is distracted`;
    case 'RECITING':
      if (!isOwn) return `${name} is reciting`;
      return game.settings.spoken ? 'Say the pile out loud' : 'Recite the pile';
    case 'CHALLENGE_WINDOW':
      return isOwn ? 'Keep a straight face…' : `Did ${name} get it right?`;
    default:
      return isOwn ? 'Challenged! Prove it' : `${name} must prove it`;
  }
}

function tagOf(game: DistractionGame, seat: number): string | undefined {
  if (game.eliminatedSeats.includes(seat)) return 'Eliminated';
  if (game.challengerSeat === seat) return 'Challenger';
  if (game.stage === 'LAST_LAP' && game.outSeats.includes(seat)) return 'Out of cards';
  if (hasWaived(game, seat)) return 'Lets it go';
  return game.stage === 'LAST_LAP' && game.owedSeats.includes(seat) ? 'One more turn' : undefined;
}

function hasWaived(game: DistractionGame, seat: number): boolean {
  return game.distractionPhase === 'CHALLENGE_WINDOW' && game.waivedSeats.includes(seat);
}

const STAGE_LABELS = { MAIN: null, LAST_LAP: 'Last lap', TIE_BREAKER: 'Tie-breaker' };

export const distractionScreens: GameScreens<DistractionGame> = {
  pitch:
    'Recite a pile of numbers that keeps growing, while the cards do their best to put you off.',
  players: '1 to 12 players',
  rules: [
    'Draw a card onto the pile. It hides the one below, so remember them all.',
    'Recite the whole pile, from the first card to yours. If you forget, bluff.',
    'An orange card brings a distraction, which you deal with first.',
    'Anyone can challenge. The cards are turned over, and whoever was wrong takes the pile.',
    'Get rid of all your cards to win. The others then get one last turn to catch you.',
  ],
  usesDeck: true,
  settings: [
    {
      name: 'color',
      label: 'Start with the prompts in',
      options: [
        { value: 'BLUE', label: 'Blue' },
        { value: 'PURPLE', label: 'Purple' },
      ],
    },
    {
      name: 'orangeCards',
      label: 'Orange cards',
      min: 0,
      max: 54,
      hint: 'Of 54. Each brings a distraction.',
    },
    {
      name: 'turnSeconds',
      label: 'Seconds for each step',
      min: 0,
      max: 600,
      hint: '0 for no timer.',
    },
    {
      name: 'challengeSeconds',
      label: 'Seconds to challenge',
      min: 1,
      max: 60,
      hint: 'Plus half a second a number.',
    },
  ],
  defaults: () => ({ color: 'BLUE', orangeCards: 18, turnSeconds: 60, challengeSeconds: 5 }),
  create: (client, settings) => client.createDistractionGame(settings),
  headline,
  advanceLabel: () => 'No challenge, play on',
  badge: ({ stage }) => stage && STAGE_LABELS[stage],
  seatMarks: (game, seat) => ({
    isActive: game.turnSeat === seat,
    isDimmed: game.stage === 'TIE_BREAKER' && !game.tieBreakerSeats.includes(seat),
    isTicked: hasWaived(game, seat),
    cards: game.handSizes[seat],
    tag: tagOf(game, seat),
  }),
  TableView: DistractionTableView,
  Controls: DistractionControls,
};
