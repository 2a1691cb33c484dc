import { describe, expect, test } from '@jest/globals';
import { drawFromHeats, drawFromStandings } from '../../server/src/leagues/finals/seeding.ts';

const byId = (id) => id;
const allBut =
  (absent = '') =>
  (id) =>
    !absent.includes(id);
const seating = ({ tables }) => tables.map((table) => table.map((e) => e.memberId).join(''));

/** 'a b=c d' gives 1, 2, 2, 4. */
function ranked(order) {
  let ahead = 0;
  return order.split(' ').flatMap((group) => {
    const rank = ahead + 1;
    ahead += group.split('=').length;
    return group.split('=').map((memberId) => ({ memberId, rank, place: rank, played: 3 }));
  });
}

describe('a draw from the standings', () => {
  const draw = (order, size, tableSize, absent) =>
    drawFromStandings(ranked(order), { size, tableSize }, allBut(absent), byId);

  test('an absent player is replaced by the next in line', () => {
    const drawn = draw('a b c d e f', 3, 4, 'bf');
    expect(seating(drawn)).toEqual(['acd']);
    expect(drawn).toMatchObject({ advancing: null, absentIds: ['b'], tiedOutIds: [] });
  });

  test('a tie for the last seat goes to fewer games, then by name, and the loser is named', () => {
    expect(draw('a c=b d', 2, 4)).toMatchObject({ tiedOutIds: ['c'] });
    const standings = ranked('a c=b d').map((row) => ({
      ...row,
      played: row.memberId === 'c' ? 2 : 3,
    }));
    const drawn = drawFromStandings(standings, { size: 2, tableSize: 4 }, allBut(), byId);
    expect([seating(drawn), drawn.tiedOutIds]).toEqual([['ac'], ['b']]);
  });

  test('a field that is bigger than a table is dealt back and forth into heats', () => {
    const drawn = draw('a b c d e f g h i', 8, 4);
    expect([seating(drawn), drawn.advancing]).toEqual([['adeh', 'bcfg'], 2]);
  });

  test('any field either is refused, or gives heats that each put someone out and a final that fits', () => {
    const standings = ranked(Array.from({ length: 144 }, (_, index) => `m${index}`).join(' '));
    for (let tableSize = 2; tableSize <= 12; tableSize++) {
      for (let size = tableSize + 1; size <= 144; size++) {
        const run = () => drawFromStandings(standings, { size, tableSize }, () => true, byId);
        if (size > tableSize ** 2 || (size === 3 && tableSize === 2)) {
          expect(run).toThrow(/heat/);
          break;
        }
        const { tables, advancing } = run();
        expect(new Set(tables.flat().map(({ memberId }) => memberId)).size).toBe(size);
        expect(tables.every(({ length }) => length > advancing && length <= tableSize)).toBe(true);
        expect(advancing).toBeGreaterThan(0);
        expect(advancing * tables.length).toBeLessThanOrEqual(tableSize);
      }
    }
  });

  test('a final needs two who are present', () => {
    expect(() => draw('a b', 4, 4, 'b')).toThrow('at least two');
  });
});

describe('a draw from the heats', () => {
  const heat = (order) => ({
    advancing: 2,
    places: ranked(order),
    entrants: ranked(order).map(({ memberId }) => ({
      memberId,
      seed: memberId.charCodeAt(0) - 96,
    })),
  });
  const draw = (orders, absent) => drawFromHeats(orders.map(heat), allBut(absent), byId);

  test('the best of each heat go through, and a tie goes to the better seed', () => {
    const drawn = draw(['h e=d a', 'g c b f']);
    expect([seating(drawn), drawn.tiedOutIds]).toEqual([['ghcd'], ['e']]);
  });

  test('the seat of one who has left goes to the next of that heat, or else the best of the rest', () => {
    expect(seating(draw(['h e d a', 'g c b f'], 'h'))).toEqual(['gced']);
    const drawn = draw(['h e d a', 'g c b f'], 'hed');
    expect([seating(drawn), drawn.absentIds]).toEqual([['gcba'], ['h', 'e', 'd']]);
  });

  test('a member who played two heats, before a merge, gets one seat', () => {
    expect(seating(draw(['a d e', 'a b c']))).toEqual(['abdc']);
  });
});
