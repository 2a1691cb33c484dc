import { ApiKeyResolver } from './accounts/api-key-resolver.ts';
import { KeyPlayerResolver } from './accounts/key-player-resolver.ts';
import { AccountResolver } from './accounts/resolver.ts';
import { AccountSettingsResolver } from './accounts/settings-resolver.ts';
import { ViewerResolver } from './accounts/viewer-resolver.ts';
import { AdminResolver } from './admin/resolver.ts';
import { DeckResolver } from './decks/deck-resolver.ts';
import { DeckEditingResolver } from './decks/editing-resolver.ts';
import { ControlResolver } from './games/control-resolver.ts';
import { GameResolver } from './games/game-resolver.ts';
import { LobbyResolver } from './games/lobby-resolver.ts';
import { HistoryResolver } from './history/resolver.ts';
import { LEAGUE_RESOLVERS } from './leagues/resolvers.ts';
import { ServerResolver } from './server-info.ts';

/** Beside those that the games bring. */
export const RESOLVERS = [
  ViewerResolver,
  ServerResolver,
  AccountResolver,
  AccountSettingsResolver,
  ApiKeyResolver,
  KeyPlayerResolver,
  AdminResolver,
  GameResolver,
  LobbyResolver,
  ControlResolver,
  HistoryResolver,
  DeckResolver,
  DeckEditingResolver,
  ...LEAGUE_RESOLVERS,
] as const;
