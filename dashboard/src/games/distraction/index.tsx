import type { GameDefinition } from '@/game-kit/definition.ts';
import { NumberCard } from '@/kit/index.ts';
import { Brain, Drama, Layers, ScanSearch, Shield } from 'lucide-react';
import { lazy } from 'react';

export const distraction: GameDefinition = {
  kind: 'DISTRACTION',
  title: 'Distraction',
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
  color: 'blue',
  picture: [4, 9, 7, null].map((number) => (
    <NumberCard key={number} number={number} isOrange={number === 7} size="3.4em" />
  )),
  symbol: '7',
  deckLabel: 'Deck of distractions',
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
      name: 'handSize',
      label: 'Cards each',
      min: 3,
      max: 13,
      hint: 'Fewer for a short game. Empty for the usual deal.',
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
  defaults: () => ({
    color: 'BLUE',
    orangeCards: 18,
    handSize: null,
    turnSeconds: 60,
    challengeSeconds: 5,
  }),
  nextGame: (played) =>
    'color' in played && played.color === 'BLUE'
      ? { label: 'Rematch in purple', changes: { color: 'PURPLE' } }
      : { label: 'Rematch in blue', changes: { color: 'BLUE' } },
  create: (client, settings) => client.createDistractionGame(settings),
  gamesPlayed: (statistics) => statistics.distraction.gamesPlayed,
  honourLooks: {
    LONGEST_PILE: [Layers, 'orange'],
    BEST_BLUFFER: [Drama, 'purple'],
    SHARPEST_CHALLENGER: [ScanSearch, 'blue'],
    HARDEST_TO_DISTRACT: [Shield, 'good'],
    ELEPHANT: [Brain, 'orange'],
    POKER_FACE: [Drama, 'purple'],
    LIE_DETECTOR: [ScanSearch, 'blue'],
    UNFLAPPABLE: [Shield, 'good'],
  },
  loadScreens: () => import('./play/screens.ts'),
  Replay: lazy(() => import('./replay/replay.tsx')),
  Figures: lazy(() => import('./figures.tsx')),
};
