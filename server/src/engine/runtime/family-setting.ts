import { isSwearing, refuseSwearing } from '../../support/swearing.ts';
import type { NewGame } from '../rules/lobby.ts';
import type { Person, TableSettings } from '../rules/types.ts';

/** Arguments of a move that nobody typed. An id can spell anything. */
const UNTYPED = /^name$|Id$/;

/** For any game: whatever a person types into a move may reach the table. */
export function checkFamilyWords(settings: TableSettings, move: object): void {
  if (!settings.family) return;
  for (const [argument, value] of Object.entries(move)) {
    if (!UNTYPED.test(argument))
      refuseSwearing(value, argument === 'tableName' ? 'name' : argument);
  }
}

/** People whom a rematch brings along typed nothing, so a rude name is replaced instead of refused. */
export function withFamilyNames<Lobby extends Pick<NewGame, 'settings' | 'host' | 'sitters'>>(
  lobby: Lobby,
): Lobby {
  if (!lobby.settings.family) return lobby;
  const polite = <P extends Person>(person: P, name: string): P =>
    isSwearing(person.name) ? { ...person, name } : person;
  const sitters = lobby.sitters.map((sitter, seat) => polite(sitter, `Seat ${seat + 1}`));
  return { ...lobby, sitters, host: polite(lobby.host, 'Host') };
}
