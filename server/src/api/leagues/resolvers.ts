import { ImportResolver } from './import-resolver.ts';
import { InviteResolver } from './invite-resolver.ts';
import { LeagueResolver } from './league-resolver.ts';
import { MemberResolver } from './member-resolver.ts';
import { NightResolver } from './night-resolver.ts';
import { ResultResolver } from './result-resolver.ts';
import { RoundResolver } from './round-resolver.ts';
import { SeasonResolver } from './season-resolver.ts';

export const LEAGUE_RESOLVERS = [
  LeagueResolver,
  MemberResolver,
  InviteResolver,
  SeasonResolver,
  ResultResolver,
  ImportResolver,
  NightResolver,
  RoundResolver,
];
