export type Area = 'PLAY' | 'DECKS' | 'LEAGUES';
export type Scope = `${Area}_${'READ' | 'WRITE'}`;

/** Writing includes reading, as a mutation answers with what it changed. */
export function allows(scopes: readonly Scope[], needed: Scope): boolean {
  return scopes.some((scope) => scope === needed || scope === needed.replace('_READ', '_WRITE'));
}
