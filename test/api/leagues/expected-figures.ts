import { rate, rating } from 'openskill';
import { bradleyTerryFull } from 'openskill/models';

/**
 * A league's figures straight from its rules, with none of the server's code. A game is
 * `{ title, hour, isWon, sides }`, and a side is `{ names, strength }`: the strongest wins.
 */

const namesIn = ({ sides }) => sides.flatMap(({ names }) => names);
const sideOf = ({ sides }, name) => sides.find(({ names }) => names.includes(name));
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

export const rounded = (number) => Number(number.toFixed(6));

export function placeOf({ sides }, side) {
  return 1 + sides.filter(({ strength }) => strength > side.strength).length;
}

const hasWon = (game, name) => game.isWon ?? placeOf(game, sideOf(game, name)) === 1;

function pointsOf(game, name, table) {
  if (game.isWon !== null) return game.isWon ? 2 : 1;
  const own = sideOf(game, name);
  const level = game.sides.filter(({ strength }) => strength === own.strength);
  if (table)
    return sum(level.map((_, tied) => table[placeOf(game, own) - 1 + tied] ?? 0)) / level.length;
  const beaten = game.sides.filter(({ strength }) => strength < own.strength);
  const tied = level.filter((side) => side !== own);
  return 1 + namesIn({ sides: beaten }).length + namesIn({ sides: tied }).length / 2;
}

export function standingsOf(games, table) {
  const lines = [...new Set(games.flatMap(namesIn))].sort().map((name) => {
    const own = games.filter((game) => sideOf(game, name));
    const points = rounded(sum(own.map((game) => pointsOf(game, name, table))));
    return {
      name,
      played: own.length,
      wins: own.filter((game) => hasWon(game, name)).length,
      points,
    };
  });
  const byMerit = (a, b) => b.points - a.points || b.wins - a.wins;
  return lines.sort(byMerit).map((line) => ({
    ...line,
    rank: 1 + lines.filter((other) => byMerit(other, line) < 0).length,
  }));
}

function ratingOf(games, name) {
  const skills = {};
  for (const game of games.filter(({ isWon }) => isWon === null)) {
    const after = rate(
      game.sides.map(({ names }) => names.map((each) => skills[each] ?? rating())),
      { rank: game.sides.map((side) => placeOf(game, side)), model: bradleyTerryFull },
    );
    for (const [index, each] of namesIn(game).entries()) skills[each] = after.flat()[index];
  }
  return skills[name] ? rounded(skills[name].mu) : null;
}

/** No two games have the same hour. */
export function memberFiguresOf(unordered, name) {
  const games = unordered.toSorted((a, b) => a.hour - b.hour);
  const own = games.filter((game) => sideOf(game, name));
  const runs = own
    .map((game) => (hasWon(game, name) ? 'w' : ' '))
    .join('')
    .split(' ')
    .map(({ length }) => length);
  const against = {};
  const ratings = {};
  for (const game of own) {
    const side = sideOf(game, name);
    for (const other of game.sides.filter((each) => each !== side)) {
      const outcome = ['behind', 'level', 'ahead'][1 + Math.sign(side.strength - other.strength)];
      for (const opponent of other.names)
        (against[opponent] ??= { ahead: 0, level: 0, behind: 0 })[outcome]++;
    }
    ratings[game.title] = ratingOf(
      games.filter(({ title }) => title === game.title),
      name,
    );
  }
  return {
    name,
    against,
    ratings,
    winStreak: { current: runs.at(-1), longest: Math.max(...runs) },
  };
}
