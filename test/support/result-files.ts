import { GAMES } from '../../server/src/games/index.ts';
import { readResults } from '../../server/src/leagues/import/read-results.ts';

const REFEREED = GAMES.map(({ rules: { kind, title }, spellings }) => ({
  kind,
  name: title,
  lowestWins: false,
  spellings,
}));

/** Reads one file or several for a league in Paris, on the first day of 2028. */
export function read(contents, { members = [], ...choices } = {}) {
  const files = [contents]
    .flat()
    .map((content) => ({ name: 'results', bytes: Buffer.from(content) }));
  const league = {
    timeZone: 'Europe/Paris',
    today: '2028-01-01',
    members: { known: members.map((name) => ({ name })), remembered: [] },
    titles: { known: REFEREED, remembered: [] },
  };
  return readResults(files, league, { title: 'Distraction', ...choices });
}

/** Each result as one line of text, and then each problem. */
export function lines(contents, choices) {
  const { results, points, problems } = read(contents, choices);
  return [
    ...results.map(({ day, time, round, table, places, isWon }) =>
      [
        day,
        time,
        round && `r${round}`,
        table && `t${table}`,
        ...places.map(({ name, place }) => `${name}:${place}`),
        isWon !== null && (isWon ? 'won' : 'lost'),
      ]
        .filter(Boolean)
        .join(' '),
    ),
    ...points.map((cell) => `${cell.day} ${cell.name} ${cell.points}`),
    ...problems.map(({ row, reason }) => `${row}: ${reason}`),
  ];
}
