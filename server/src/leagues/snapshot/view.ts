import type { Caller } from '../../accounts/caller.ts';
import { notFound, Refusal } from '../../support/refusal.ts';
import type { Scope } from '../figures/figures.ts';
import type { GameRequest } from '../titles/catalogue.ts';
import { isAtLeast, type Member, type MemberRole } from './rows.ts';
import type { LeagueSnapshot } from './snapshot.ts';

export interface ScopeRequest extends GameRequest {
  readonly seasonId?: string | null;
}

/** A title that the league has never played is in scope of nothing. */
const UNKNOWN_TITLE_ID = '?';

const WHO: Readonly<Record<MemberRole, string>> = {
  VISITOR: 'players',
  MEMBER: 'members',
  ORGANISER: 'organisers',
  OWNER: 'owner',
};

/** A league and who is looking at it. Every API object of a league carries one. */
export class LeagueView {
  readonly me: Member | undefined;
  readonly isMember: boolean;
  readonly isOrganiser: boolean;
  /** Others can still reach a night's names and scoreboard, by its code. */
  readonly isVisible: boolean;

  constructor(
    readonly snapshot: LeagueSnapshot,
    readonly caller: Caller | null,
  ) {
    this.me = caller ? snapshot.roster.ofPlayer(caller.playerId) : undefined;
    this.isMember = isAtLeast(this.me?.role, 'MEMBER');
    this.isOrganiser = isAtLeast(this.me?.role, 'ORGANISER');
    this.isVisible = this.isMember || snapshot.league.isPublic;
  }

  /** `hidden` is what someone is told who may not know of the thing at all. */
  require(role: MemberRole, hidden: Refusal = notFound('league')): void {
    if (!this.isVisible) throw hidden;
    if (!isAtLeast(this.me?.role, role)) {
      throw new Refusal('FORBIDDEN', `Only the league’s ${WHO[role]} can do that.`);
    }
  }

  scope({ seasonId, kind, title }: ScopeRequest): Scope {
    const period = typeof seasonId === 'string' ? this.snapshot.season(seasonId) : null;
    if (period === undefined) throw notFound('season in this league', 'seasonId');
    if (typeof title !== 'string') return { period, kind };
    return { period, titleId: this.snapshot.titles.find({ kind, title })?.id ?? UNKNOWN_TITLE_ID };
  }
}

/** Something of a league, as one caller sees it. */
export interface Seen<T> {
  readonly view: LeagueView;
  readonly it: T;
}
