import { seededRandom } from '../support/random.ts';

const NAMES = ['a', 'b', 'c', 'd', 'e', 'f', 'g', 'h', 'i', 'j', 'k', 'l'];
const SCHEMES = [
  { pointsByPlace: null, bestNights: null },
  { pointsByPlace: [10, 6.25, 3.01, 1], bestNights: 4 },
];

/** 300 games of 2 to 12 players over 28 nights, with ties behind one winner. */
function history() {
  const random = seededRandom(1);
  return Array.from({ length: 300 }, (_, index) => {
    const left = [...NAMES];
    const places = [];
    for (const size = 2 + random(11); places.length < size;) {
      const isTied = places.length > 1 && random(2) === 0;
      const [memberId] = left.splice(random(left.length), 1);
      places.push({ memberId, place: isTied ? places.at(-1).place : places.length + 1 });
    }
    const day = `2027-02-${String(1 + Math.floor(index / 11)).padStart(2, '0')}`;
    return { day, places, isWon: null };
  });
}

/** The figures of one fixed history, a line each, from any release's functions. */
export async function figuresFrom({ standingsOf, ratingsOf, rivalsOf, streaksOf }) {
  const games = history();
  const byId = (id) => id;
  const lines = [];
  for (const scheme of SCHEMES) {
    for (const row of await standingsOf(games, scheme, byId)) {
      const { memberId, rank, previousRank, played, wins, points, nightsCounted } = row;
      lines.push([memberId, rank, previousRank, played, wins, points, nightsCounted]);
    }
  }
  const [ratings, streaks] = [await ratingsOf(games), await streaksOf(games)];
  for (const name of NAMES) {
    const { mu, sigma, played } = ratings.get(name).at(-1);
    const { wins, nights } = streaks.get(name);
    const rivals = await rivalsOf(name, games, byId);
    lines.push(
      [name, mu.toFixed(10), sigma.toFixed(10), played],
      [name, wins.current, wins.longest, nights.current, nights.longest],
      [
        name,
        ...rivals.map((each) => `${each.opponentId}${each.ahead}/${each.level}/${each.behind}`),
      ],
    );
  }
  return lines.map((line) => line.join(' '));
}
