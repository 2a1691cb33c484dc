import { isSwearing, refuseSwearing, withoutSwearing } from '../../support/swearing.ts';
import { foldText } from '../../support/text.ts';
import type { NewGame } from '../rules/lobby.ts';
import type { ServiceAct } from '../rules/service-acts.ts';
import type { GameState, Person, SavedEntry, TableSettings } from '../rules/types.ts';

type Named = Pick<Person, 'name'>;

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

/** A draft is saved unasked, and one word must not cost the others, so swearing is left out of it. */
export function familyEntry(settings: TableSettings, entry: SavedEntry): SavedEntry {
  return settings.family ? { ...entry, value: withoutSwearing(entry.value) } : entry;
}

/** People whom the service seats typed nothing, so a rude name is replaced instead of refused. */
function withSeatName<P extends Person>(person: P, seat: number, others: readonly Named[]): P {
  if (!isSwearing(person.name)) return person;
  const taken = new Set(others.map(({ name }) => foldText(name)));
  let number = seat + 1;
  while (taken.has(foldText(`Seat ${number}`))) number += 1;
  return { ...person, name: `Seat ${number}` };
}

export function familyAct({ settings, seats }: GameState, act: ServiceAct): ServiceAct {
  if (!settings.family || act.name !== 'SEAT_PLAYER') return act;
  return { ...act, person: withSeatName(act.person, seats.length, seats) };
}

export function withFamilyNames<Lobby extends Pick<NewGame, 'settings' | 'host' | 'sitters'>>(
  lobby: Lobby,
): Lobby {
  if (!lobby.settings.family) return lobby;
  const sitters = [...lobby.sitters];
  for (const [seat, sitter] of sitters.entries())
    sitters[seat] = withSeatName(sitter, seat, sitters);
  const host = isSwearing(lobby.host.name) ? { ...lobby.host, name: 'Host' } : lobby.host;
  return { ...lobby, sitters, host };
}
