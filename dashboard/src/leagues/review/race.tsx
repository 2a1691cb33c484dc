import type { ReactNode } from 'react';
import { formatDate } from '@/kit/index.ts';
import { formatPoints } from '../common.ts';
import { type Review, variables } from './common.ts';
import { dateLabelsFor, gridValuesFor, spreadOut } from './race-layout.ts';
import styles from './race.module.css';

const COLOURS = ['#ff9d4d', '#7fa6ff', '#c9a2ff', '#6fe0a4', '#ff8fb0', '#ffe27a', '#7fdcec'];
/** In hundredths of the chart's height. */
const LABEL_GAP = 9;

function RaceFigures({ review: { race, raceDates } }: { review: Review }): ReactNode {
  return (
    <div className="visually-hidden">
      <table>
        <caption>Points after each night</caption>
        <tbody>
          <tr>
            <th scope="col">Night</th>
            {race.map(({ member }) => (
              <th key={member.id} scope="col">
                {member.name}
              </th>
            ))}
          </tr>
          {raceDates.map((date, index) => (
            <tr key={date}>
              <th scope="row">{formatDate(date)}</th>
              {race.map(({ member, points }) => (
                <td key={member.id}>{formatPoints(points[index] ?? 0)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** Each line ends at its name, as the kit's chart has a legend too small to read from a sofa. */
export function Race({ review }: { review: Review }): ReactNode {
  const { race, raceDates } = review;
  const grid = gridValuesFor(race.flatMap(({ points }) => points));
  const [low, high] = [Math.min(...grid), Math.max(...grid)];
  const yOf = (points: number): number => (100 * (high - points)) / (high - low);
  const xOf = (index: number): number => (100 * (index + 1)) / raceDates.length;
  const labelYs = spreadOut(
    race.map(({ points }) => yOf(points.at(-1) ?? 0)),
    Math.min(LABEL_GAP, 100 / race.length),
  );
  const lines = race.map(({ member, points }, index) => ({
    member,
    total: points.at(-1) ?? 0,
    path: [`0,${yOf(0)}`, ...points.map((value, step) => `${xOf(step)},${yOf(value)}`)].join(' '),
    colour: COLOURS[index % COLOURS.length] ?? '',
    labelY: labelYs[index] ?? 0,
  }));
  return (
    <>
      <h2>The race for points</h2>
      <div className={styles.race} aria-hidden>
        <div className={styles.plot}>
          {grid.map((value) => (
            <span key={value} className={styles.gridLine} style={{ top: `${yOf(value)}%` }}>
              <span>{formatPoints(value)}</span>
            </span>
          ))}
          {dateLabelsFor(raceDates).map(({ index, text }) => (
            <span key={index} className={styles.date} style={{ left: `${xOf(index)}%` }}>
              {text}
            </span>
          ))}
          <svg viewBox="0 0 100 100" preserveAspectRatio="none">
            {lines.toReversed().map(({ member, path, colour }) => (
              <polyline key={member.id} points={path} stroke={colour} />
            ))}
          </svg>
        </div>
        <div className={styles.leads}>
          <svg viewBox="0 0 100 100" preserveAspectRatio="none">
            {lines.map(({ member, total, labelY, colour }) => (
              <polyline key={member.id} points={`0,${yOf(total)} 100,${labelY}`} stroke={colour} />
            ))}
          </svg>
        </div>
        <div className={styles.labels}>
          {lines.map(({ member, total, labelY, colour }) => (
            <span key={member.id} style={{ top: `${labelY}%`, ...variables({ colour }) }}>
              <span>{member.name}</span>
              <b>{formatPoints(total)}</b>
            </span>
          ))}
        </div>
      </div>
      <RaceFigures review={review} />
    </>
  );
}
