import { ID, Int } from 'type-graphql';
import { PromptColorEnum } from '../../../api/decks/enums.ts';
import type { GameApi } from '../../../api/games/game-api.ts';
import { DistractionResolver, MoveResolver } from './resolver.ts';
import { StatisticsResolver } from './statistics.ts';

export const api: GameApi = {
  description: 'Recite a growing pile of numbers while silly prompts derail you.',
  resolvers: [DistractionResolver, MoveResolver, StatisticsResolver],
  roundFields: {
    deckId: { type: ID, description: 'For Distraction: the deck.' },
    deckIds: { type: [ID], description: 'For Distraction: 1 to 5 decks, in place of `deckId`.' },
    color: { type: PromptColorEnum, description: 'For Distraction: the colour to start with.' },
    handSize: { type: Int, description: 'For Distraction: 3 to 13, for a short game.' },
    orangeCards: { type: Int, description: 'For Distraction: 0 to 54.' },
    challengeSeconds: { type: Int, description: 'For Distraction: 1 to 60.' },
  },
};
