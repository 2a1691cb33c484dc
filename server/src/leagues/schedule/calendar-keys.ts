// The last part of a feed's address. The public's is the league's id. A member's also names their
// player and is signed with the league's secret, so it can be refused once they have left.
import { createHmac, timingSafeEqual } from 'node:crypto';

/** 132 bits. */
const SIGNATURE_LENGTH = 22;

export function memberKey(leagueId: string, playerId: string, secret: string): string {
  const signature = createHmac('sha256', secret).update(playerId).digest('base64url');
  return [leagueId, playerId, signature.slice(0, SIGNATURE_LENGTH)].join('.');
}

/** What a key claims. Nothing is checked. */
export function partsOfKey(key: string): { leagueId: string; playerId: string | null } {
  const [leagueId = '', playerId = null] = key.split('.');
  return { leagueId, playerId };
}

export function isSigned(key: string, secret: string): boolean {
  const { leagueId, playerId } = partsOfKey(key);
  const given = Buffer.from(key);
  const right = Buffer.from(memberKey(leagueId, playerId ?? '', secret));
  return given.length === right.length && timingSafeEqual(given, right);
}
