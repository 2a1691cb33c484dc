import { ID, Int } from 'type-graphql';
import type { GameApi } from '../../../api/games/game-api.ts';
import { DistractionResolver, MoveResolver } from './resolver.ts';
import { StatisticsResolver } from './statistics.ts';

export const api: GameApi = {
  description: 'Recite a growing pile of numbers while silly prompts derail you.',
  resolvers: [DistractionResolver, MoveResolver, StatisticsResolver],
  roundFields: {
    deckId: { type: ID, description: 'For Distraction: the deck.' },
    orangeCards: { type: Int, description: 'For Distraction: 0 to 54.' },
  },
};
