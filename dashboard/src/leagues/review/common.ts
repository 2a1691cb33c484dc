import type { CSSProperties } from 'react';
import type { ReviewedSeasonFragment } from '@/generated/graphql.ts';
import { namesOf } from '../common.ts';

export type Season = ReviewedSeasonFragment;
export type Review = Season['review'];

/** Custom properties for a `style`, named without their dashes. */
export function variables(values: Readonly<Record<string, string | number>>): CSSProperties {
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [`--${name}`, value]));
}

/** "Ann, Bo, and 7 more", so that a wide tie still fits on a screen. */
export function someNamesOf(people: readonly { readonly name: string }[], most: number): string {
  if (people.length <= most) return namesOf(people);
  return namesOf([...people.slice(0, most - 1), { name: `${people.length - most + 1} more` }]);
}
