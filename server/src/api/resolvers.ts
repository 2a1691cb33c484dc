import type { BuildSchemaOptions } from 'type-graphql';
import { AccountResolver } from './accounts/resolver.ts';
import { RoleResolver } from './accounts/role-resolver.ts';

import { ControlResolver } from './games/control-resolver.ts';
import { DistractionResolver } from './distraction/resolver.ts';
import { GameResolver } from './games/game-resolver.ts';
import { LobbyResolver } from './games/lobby-resolver.ts';

import { DeckResolver } from './decks/deck-resolver.ts';
import { DeckEditingResolver } from './decks/editing-resolver.ts';

import { HistoryResolver } from './history/resolver.ts';

import { NoPassResolver } from './no-pass/resolver.ts';

import { ServerResolver } from './server-info.ts';

export const RESOLVERS: BuildSchemaOptions['resolvers'] = [
  AccountResolver,
  RoleResolver,

  GameResolver,
  LobbyResolver,
  DistractionResolver,
  ControlResolver,

  DeckResolver,
  DeckEditingResolver,

  HistoryResolver,

  NoPassResolver,

  ServerResolver,
];
