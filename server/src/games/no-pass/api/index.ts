import { Int } from 'type-graphql';
import type { GameApi } from '../../../api/games/game-api.ts';
import { MoveResolver, NoPassResolver } from './resolver.ts';
import { SpellingEnum } from './settings.ts';
import { StatisticsResolver } from './statistics.ts';

export const api: GameApi = {
  description: "Recall the phrases on everyone's cards.",
  resolvers: [NoPassResolver, MoveResolver, StatisticsResolver],
  roundFields: {
    phrasesPerCard: { type: Int, description: 'For No Pass: 1 to 8.' },
    guessSeconds: { type: Int, description: 'For No Pass: 0 (off) to 120.' },
    spelling: { type: SpellingEnum, description: 'For No Pass: how typed guesses are judged.' },
    writeSeconds: { type: Int, description: 'For No Pass: 0 (off) to 900.' },
    readSeconds: { type: Int, description: 'For No Pass: 1 to 30.' },
    verdictSeconds: { type: Int, description: 'For No Pass: 0 (off) to 120.' },
  },
};
