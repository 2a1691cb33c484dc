import { foldText, MAX_NAME_LENGTH } from '../../support/text.ts';
import { MAX_SEATS } from './seats.ts';
import type { GameState, Person, Sitter, TableSettings } from './types.ts';

/** A rematch that starts this soon after a night's game is part of that night. */
export const SAME_SITTING_MS = 6 * 60 * 60 * 1000;

/** Nobody is there to be asked for another name, so a second Ann becomes "Ann 2". */
function freeName(wanted: string, sitters: readonly Sitter[]): string {
  const taken = new Set(sitters.map(({ name }) => foldText(name)));
  const stem = [...wanted]
    .slice(0, MAX_NAME_LENGTH - ` ${MAX_SEATS}`.length)
    .join('')
    .trimEnd();
  let name = wanted;
  for (let number = 2; taken.has(foldText(name)); number++) name = `${stem} ${number}`;
  return name;
}

/** Those who played to the end keep their order, and those who wait follow as far as there is room. */
export function sittersOfRematch(
  ended: GameState,
  { spoken }: TableSettings,
  isAround: (playerId: string) => boolean,
  waiting: readonly Person[],
): Sitter[] {
  const sitters: Sitter[] = ended.seats.filter(
    (seat) => !seat.hasLeft && (seat.bot === null ? isAround(seat.playerId) : !spoken),
  );
  for (const { playerId, name } of waiting) {
    const isSeated = sitters.some((sitter) => sitter.playerId === playerId);
    if (sitters.length < MAX_SEATS && !isSeated && !ended.removedIds.includes(playerId))
      sitters.push({ playerId, name: freeName(name, sitters), bot: null, memberId: null });
  }
  return sitters;
}
