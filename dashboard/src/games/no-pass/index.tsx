import type { GameDefinition } from '@/game-kit/definition.ts';
import { Bird, MessageCircleQuestion } from 'lucide-react';
import { lazy } from 'react';

const NO_TIMER = '0 for no timer.';
/** Typing three words takes longer than saying them. */
const TYPED_GUESS_SECONDS = 20;

export const noPass: GameDefinition = {
  kind: 'NO_PASS',
  title: 'No Pass',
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
  color: 'purple',
  picture: ['Mia’s', 'wobbly', 'teapot'].map((word) => <b key={word}>{word}</b>),
  symbol: 'Aa',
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
    guessSeconds: isSpoken ? 10 : TYPED_GUESS_SECONDS,
    verdictSeconds: 30,
  }),
  create: (client, settings) => client.createNoPassGame(settings),
  gamesPlayed: (statistics) => statistics.noPass.gamesPlayed,
  honourLooks: {
    MOST_STUMPING_PHRASE: [MessageCircleQuestion, 'bad'],
    STUMPER: [MessageCircleQuestion, 'bad'],
    PARROT: [Bird, 'blue'],
  },
  loadScreens: () => import('./play/screens.tsx'),
  Replay: lazy(() => import('./replay/replay.tsx')),
  Figures: lazy(() => import('./figures.tsx')),
};
