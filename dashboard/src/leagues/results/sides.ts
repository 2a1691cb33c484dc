/** A result's places by side, in their order. `isWon` is set when all the players were one side. */
export function sidesOf<Place extends { readonly team?: string | null }>(
  places: readonly Place[],
  isWon: boolean | null,
): [Place, ...Place[]][] {
  const sides: [Place, ...Place[]][] = [];
  for (const entry of places) {
    const side = sides.find(([{ team }]) => isWon !== null || (team && team === entry.team));
    if (side) side.push(entry);
    else sides.push([entry]);
  }
  return sides;
}
