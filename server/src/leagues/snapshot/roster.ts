import { compareText } from '../figures/order.ts';
import type { NameKeyOf } from '../figures/types.ts';
import type { Member } from './rows.ts';

/** A league's members. A merge rewrites nothing: the ids that it retires lead on to the survivor. */
export class Roster {
  /** In order of name. */
  readonly all: readonly Member[];
  private readonly byAnyId = new Map<string, Member>();
  private readonly byPlayerId: ReadonlyMap<string | null, Member>;
  private readonly byNameKey: ReadonlyMap<string, Member>;

  constructor(members: readonly Member[]) {
    this.all = members
      .filter(({ isRemoved }) => !isRemoved)
      .sort((a, b) => compareText(a.nameKey, b.nameKey));
    for (const member of members) {
      for (const id of [member.id, ...member.aliases]) this.byAnyId.set(id, member);
    }
    this.byPlayerId = new Map(members.map((member) => [member.playerId, member]));
    this.byNameKey = new Map(members.map((member) => [member.nameKey, member]));
  }

  /** For an id that a caller gave. */
  find(id: string): Member | undefined {
    const member = this.byAnyId.get(id);
    return member?.id === id && !member.isRemoved ? member : undefined;
  }

  knows(storedId: string): boolean {
    return this.byAnyId.has(storedId);
  }

  /** For a stored id, which may be from before a merge. */
  get(storedId: string): Member {
    const member = this.byAnyId.get(storedId);
    if (!member) throw new Error(`The league has no member ${storedId}.`);
    return member;
  }

  /** Each member once, in the order given. */
  getAll(storedIds: readonly string[]): Member[] {
    return [...new Set(storedIds.map((id) => this.get(id)))];
  }

  /** Today's ids of these members, each once, without any that are newer than this roster. */
  knownIds(storedIds: readonly string[]): string[] {
    return this.getAll(storedIds.filter((id) => this.knows(id))).map(({ id }) => id);
  }

  ofPlayer(playerId: string): Member | undefined {
    return this.byPlayerId.get(playerId);
  }

  /** Whose results a player's games are. Unlike `ofPlayer`, it gives no rights. */
  playedBy(playerId: string): Member | undefined {
    return this.ofPlayer(playerId) ?? this.byAnyId.get(playerId);
  }

  named(nameKey: string): Member | undefined {
    return this.byNameKey.get(nameKey);
  }

  readonly nameKeyOf: NameKeyOf = (memberId) => this.get(memberId).nameKey;
}
