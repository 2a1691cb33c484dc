/** Even the narrowest seat shows this many letters. */
const ALWAYS_SHOWN = 4;

function sharedLength(letters: readonly string[], other: string): number {
  const theirs = [...other];
  const first = letters.findIndex(
    (letter, index) => letter.toLowerCase() !== theirs[index]?.toLowerCase(),
  );
  return first < 0 ? letters.length : first;
}

/** The start that a name shares with another, and the rest. Null where its start tells it apart. */
export function splitName(name: string, others: readonly string[]): [string, string] | null {
  const letters = [...name];
  const shared = Math.max(0, ...others.map((other) => sharedLength(letters, other)));
  if (shared < ALWAYS_SHOWN || shared === letters.length) return null;
  const wordStart = letters.lastIndexOf(' ', shared) + 1;
  let cut = wordStart > 0 && shared - wordStart < ALWAYS_SHOWN ? wordStart : shared;
  while (cut > 1 && /\p{M}/u.test(letters[cut] ?? '')) cut--;
  return [letters.slice(0, cut).join(''), letters.slice(cut).join('')];
}
