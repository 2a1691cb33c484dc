import { BUILT_IN_CARDS } from '../built-in-cards.ts';
import type { DeckAudience } from '../details.ts';
import { CHILDREN_PROMPTS } from './children.ts';
import { CLASSROOM_PROMPTS } from './classroom.ts';
import { PUB_PROMPTS } from './pub.ts';
import { QUIET_PROMPTS } from './quiet.ts';

/** The deck of a game that names none. The other built-in decks' ids start with it. */
export const BUILT_IN_DECK_ID = 'built-in';

export interface BuiltInDeck {
  readonly id: string;
  readonly name: string;
  readonly description: string;
  readonly audience: DeckAudience;
  /** A card's id is its place here, so reword a card where it stands, and add new ones last. */
  readonly prompts: readonly (readonly [blue: string, purple: string])[];
}

export const BUILT_IN_DECKS: readonly BuiltInDeck[] = [
  {
    id: BUILT_IN_DECK_ID,
    name: 'Recall Night',
    description:
      'The built-in deck: questions and small tasks for the whole family, with plenty of numbers to lose your place by.',
    audience: 'EVERYONE',
    prompts: BUILT_IN_CARDS.map(({ blue, purple }) => [blue, purple]),
  },
  {
    id: 'built-in-children',
    name: 'Small and Silly',
    description:
      'For children of about four to eight: animal noises, wiggles and numbers up to ten.',
    audience: 'CHILDREN',
    prompts: CHILDREN_PROMPTS,
  },
  {
    id: 'built-in-classroom',
    name: 'Pencils Down',
    description: 'For a classroom: every subject goes slightly wrong, and nobody is picked on.',
    audience: 'CLASSROOM',
    prompts: CLASSROOM_PROMPTS,
  },
  {
    id: 'built-in-pub',
    name: 'Same Again',
    description:
      'For a pub: work, bills and small regrets. Grown-up but clean, and nobody has to drink.',
    audience: 'ADULTS',
    prompts: PUB_PROMPTS,
  },
  {
    id: 'built-in-quiet',
    name: 'Inside Voices',
    description:
      'For a train, a ward or a sleeping house: all of it can be done seated and quietly.',
    audience: 'EVERYONE',
    prompts: QUIET_PROMPTS,
  },
];

export function isBuiltInId(deckId: string): boolean {
  return BUILT_IN_DECKS.some(({ id }) => id === deckId);
}
