import { cellAt } from '../../../files/table.ts';
import { faultOfPoints } from '../../adjustments/store.ts';
import { Fault, isTotal, tidyName } from '../cells.ts';
import { notADate } from '../dates.ts';
import { type Contents, type NightPoints, NOTHING, type Problem } from '../play.ts';
import { readScore } from '../scores.ts';
import { withoutBareTotal } from './row-per-game.ts';
import { cellOf, columnsWith, notePassedOver, type Sheet } from './sheet.ts';

function pointsIn(sheet: Sheet, cell: string): number | null | Fault {
  const score = readScore(cell, sheet.decimalMark);
  if (typeof score !== 'number') return score;
  const points = Number(score.toFixed(2));
  const fault = faultOfPoints(points);
  return fault === null ? points : new Fault(fault);
}

/** Names down the side and nights along the top, or the other way round. */
export function readPointsGrid(sheet: Sheet): Contents {
  const hasNamesInRows = sheet.roles.includes('NIGHT');
  const columns = columnsWith(sheet, hasNamesInRows ? 'NIGHT' : 'PLAYER_SCORE');
  const points: NightPoints[] = [];
  const problems: Problem[] = [];
  const passedOver: number[] = [];
  for (const line of withoutBareTotal(sheet, columns).body) {
    const row = line.number;
    const label = cellOf(sheet, line, hasNamesInRows ? 'NAME' : 'DATE');
    const filled = columns.filter((column) => cellAt(line, column) !== '');
    if (isTotal(line.cells.find(Boolean) ?? '') || filled.length === 0) {
      passedOver.push(row);
      continue;
    }
    for (const column of filled) {
      const heading = sheet.headings[column] ?? '';
      const [name, date] = hasNamesInRows ? [tidyName(label), heading] : [tidyName(heading), label];
      const day = sheet.dates.whenOf(date)?.day;
      const value = pointsIn(sheet, cellAt(line, column));
      if (value === null) continue;
      if (day === undefined) problems.push({ row, reason: notADate(date).reason });
      else if (name === '') problems.push({ row, day, reason: 'The name is empty.' });
      else if (value instanceof Fault) problems.push({ row, day, reason: value.reason });
      else points.push({ row, day, name, points: value });
    }
  }
  return { ...NOTHING, points, problems, notes: notePassedOver(passedOver) };
}
