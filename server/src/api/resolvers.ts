import { ApiKeyResolver } from './accounts/api-key-resolver.ts';
import { KeyPlayerResolver } from './accounts/key-player-resolver.ts';
import { AccountResolver } from './accounts/resolver.ts';
import { AccountSettingsResolver } from './accounts/settings-resolver.ts';
import { ViewerResolver } from './accounts/viewer-resolver.ts';
import { AdminResolver } from './admin/resolver.ts';

import { ControlResolver } from './games/control-resolver.ts';
import { DistractionResolver } from '../games/distraction/api/resolver.ts';
import { GameResolver } from './games/game-resolver.ts';
import { LobbyResolver } from './games/lobby-resolver.ts';

import { DeckResolver } from './decks/deck-resolver.ts';
import { DeckEditingResolver } from './decks/editing-resolver.ts';

import { HistoryResolver } from './history/resolver.ts';

import { NoPassResolver } from '../games/no-pass/api/resolver.ts';

import { LEAGUE_RESOLVERS } from './leagues/resolvers.ts';

import type { ResolversByAudience } from './scopes/enforce.ts';
import { ServerResolver } from './server-info.ts';

/** The list that holds a resolver decides which API keys may use its queries, mutations and subscriptions. */
export const RESOLVERS: ResolversByAudience = {
  ANYONE: [ViewerResolver, ServerResolver],

  PEOPLE: [AccountResolver, AccountSettingsResolver, ApiKeyResolver, AdminResolver],

  PLAY: [
    GameResolver,
    LobbyResolver,
    DistractionResolver,
    NoPassResolver,
    ControlResolver,
    KeyPlayerResolver,

    HistoryResolver,
  ],

  DECKS: [DeckResolver, DeckEditingResolver],

  LEAGUES: LEAGUE_RESOLVERS,
};
