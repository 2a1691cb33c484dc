import { ApiKeyResolver } from './accounts/api-key-resolver.ts';
import { KeyPlayerResolver } from './accounts/key-player-resolver.ts';
import { AccountLinkResolver, KeyPlayerLinkResolver } from './accounts/link-resolver.ts';
import { AccountResolver } from './accounts/resolver.ts';
import { AccountSettingsResolver } from './accounts/settings-resolver.ts';
import { ViewerResolver } from './accounts/viewer-resolver.ts';
import { PasswordResetResolver } from './admin/password-reset-resolver.ts';
import { AdminResolver } from './admin/resolver.ts';
import { DeckCursorResolver } from './decks/cursor-resolver.ts';
import { DeckResolver } from './decks/deck-resolver.ts';
import { DeckEditingResolver } from './decks/editing-resolver.ts';
import { PromptFlagResolver } from './decks/flag-resolver.ts';
import { DeckReportResolver } from './decks/report-resolver.ts';
import { DeckSittingResolver } from './decks/sitting-resolver.ts';
import { DeckStorageResolver } from './decks/storage-resolver.ts';
import { ControlResolver } from './games/control-resolver.ts';
import { GameResolver } from './games/game-resolver.ts';
import { LobbyResolver } from './games/lobby-resolver.ts';
import { HistoryResolver } from './history/resolver.ts';
import { FinalResolver } from './leagues/final-resolver.ts';
import { AdjustmentResolver } from './leagues/adjustment-resolver.ts';
import { ImportResolver } from './leagues/import-resolver.ts';
import { InviteResolver } from './leagues/invite-resolver.ts';
import { LeagueResolver } from './leagues/league-resolver.ts';
import { MemberResolver } from './leagues/member-resolver.ts';
import { NightResolver } from './leagues/night-resolver.ts';
import { OwnNightResolver } from './leagues/own-night-resolver.ts';
import { ResultResolver } from './leagues/result-resolver.ts';
import { RoundResolver } from './leagues/round-resolver.ts';
import { ScheduleResolver } from './leagues/schedule-resolver.ts';
import { SeasonResolver } from './leagues/season-resolver.ts';
import { TableResolver } from './leagues/table-resolver.ts';
import { TitleResolver } from './leagues/title-resolver.ts';
import { WebhookResolver } from './leagues/webhook-resolver.ts';
import { ServerResolver } from './server-info.ts';

/** Beside those that the games bring. */
export const RESOLVERS = [
  ViewerResolver,
  ServerResolver,
  AccountResolver,
  AccountSettingsResolver,
  ApiKeyResolver,
  KeyPlayerResolver,
  KeyPlayerLinkResolver,
  AccountLinkResolver,
  AdminResolver,
  PasswordResetResolver,
  GameResolver,
  LobbyResolver,
  ControlResolver,
  HistoryResolver,
  DeckResolver,
  DeckEditingResolver,
  DeckStorageResolver,
  DeckSittingResolver,
  DeckCursorResolver,
  PromptFlagResolver,
  DeckReportResolver,
  LeagueResolver,
  MemberResolver,
  InviteResolver,
  WebhookResolver,
  SeasonResolver,
  FinalResolver,
  ResultResolver,
  TitleResolver,
  AdjustmentResolver,
  ImportResolver,
  NightResolver,
  ScheduleResolver,
  OwnNightResolver,
  RoundResolver,
  TableResolver,
] as const;
