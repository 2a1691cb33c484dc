import { seededRandom } from './random.ts';

/** Cards that all differ, with prompts of `length` characters. */
export function longCards(count: number, length = 500, filler = 'lorem ipsum ') {
  const prompt = (start: string) =>
    [...(start + filler.repeat(length / [...filler].length))].slice(0, length - 1).join('') + '?';
  return Array.from({ length: count }, (_, index) => ({
    blue: prompt(`Blue ${index} `),
    purple: prompt(`Purple ${index} `),
  }));
}

/** The largest deck there can be, as a file of 5 MB. */
export function longDeckFile() {
  const lines = longCards(5000).map(({ blue, purple }) => `${blue},${purple}`);
  return upload('long.csv', ['blue,purple', ...lines].join('\n'));
}

/** A CSV of results in which every member plays, at tables of `seats`. */
export function resultsCsv(members: number, results: number, seats: number, tablesANight: number) {
  const random = seededRandom(results);
  const rows = ['date,table,game,name,place'];
  for (let index = 0; index < results; index++) {
    const day = new Date(Date.UTC(2000, 0, 1 + Math.floor(index / tablesANight)));
    const occasion = `${day.toISOString().slice(0, 10)},${1 + (index % tablesANight)},Distraction`;
    const players = new Set([index % members]);
    while (players.size < seats) players.add(random(members));
    rows.push(...[...players].map((player, ahead) => `${occasion},Member ${player},${ahead + 1}`));
  }
  return rows.join('\n');
}

export function upload(name: string, content: string | Uint8Array) {
  return { name, base64: Buffer.from(content).toString('base64') };
}

export function aliases(count: number, field: string) {
  return Array.from({ length: count }, (_, index) => `a${index}: ${field}`).join(' ');
}
