import type { ReactNode } from 'react';
import { Champion } from './champion.tsx';
import type { Season } from './common.ts';
import { Awards, Rivalries, Table } from './lists.tsx';
import { Race } from './race.tsx';

const AWARDS_ON_A_SLIDE = 4;

export interface Slide {
  readonly name: string;
  readonly content: ReactNode;
}

/** The parts of a review that have something to show. Each fits on a TV. */
export function slidesOf(season: Season): Slide[] {
  const { review } = season;
  const slides: Slide[] = [];
  const add = (name: string, content: ReactNode): void => void slides.push({ name, content });
  if (review.standings.length > 0) {
    add('Champion', <Champion season={season} />);
    add('Race', <Race review={review} />);
    add('Standings', <Table review={review} />);
  }
  if (review.rivalries.length > 0) add('Rivalries', <Rivalries review={review} />);
  for (let first = 0; first < review.awards.length; first += AWARDS_ON_A_SLIDE) {
    const awards = review.awards.slice(first, first + AWARDS_ON_A_SLIDE);
    const name = first === 0 ? 'Awards' : `Awards ${first / AWARDS_ON_A_SLIDE + 1}`;
    add(name, <Awards title={first === 0 ? 'Awards' : 'More awards'} awards={awards} />);
  }
  return slides;
}
