import type { BotStrength } from '../engine/rules/types.ts';

export const DEMO_USERNAME = 'demo';
export const DEMO_LEAGUE = 'The Forgetful Club (demo)';
export const OWNER_STRENGTH: BotStrength = 'MEDIUM';

/** Made-up people, each with the strength of the bot that plays for them. */
export const REGULARS: Readonly<Record<string, BotStrength>> = {
  Amara: 'HARD',
  Bruno: 'MEDIUM',
  Chloé: 'MEDIUM',
  Dev: 'EASY',
  Esme: 'HARD',
  Farid: 'MEDIUM',
  Greta: 'EASY',
  Hiro: 'MEDIUM',
  Ines: 'MEDIUM',
};

export const PLACES = ['The Copper Kettle', 'Greta’s kitchen', 'The library’s back room'];

/** Each card is its blue and its purple prompt. */
export const DECKS: Readonly<Record<string, readonly (readonly [string, string])[]>> = {
  'Kitchen chaos (demo)': [
    ['Name three things in your fridge that should not be.', 'Mime cracking an ostrich egg.'],
    ['Which vegetable would make the worst boss?', 'Make the noise of a kettle losing its temper.'],
    ['Invent a flavour of crisps that nobody asked for.', 'Toss an invisible pancake, and miss.'],
    ['What did you have for lunch two days ago?', 'Read out a recipe for toast as a love poem.'],
    ['Spell “colander” backwards.', 'Be a jelly on a bumpy bus.'],
    ['Which spoon at home is your favourite, and why?', 'Send back a soup, very politely.'],
  ],
  'Holiday mishaps (demo)': [
    ['What do you always forget to pack?', 'Announce a delay to the flight, blaming a goose.'],
    ['Name four islands in five seconds.', 'Fold a huge map in a high wind.'],
    ['What is the worst thing to find in a tent?', 'Cross hot sand with no shoes on.'],
    ['Give this room a one-star review.', 'Sell the player on your left a dreadful souvenir.'],
    ['Which animal would you least like beside you on a train?', 'Close an overfull suitcase.'],
    ['Write a postcard home in five words.', 'Ask the way to the beach using only your eyebrows.'],
  ],
};

/** The games of each night, and the one whose result is typed in. */
export const ROUNDS = ['DISTRACTION', 'NO_PASS', 'DISTRACTION'];
export const ROUND_SETTINGS = { phrasesPerCard: 3 };
export const TYPED_IN_KIND = 'NO_PASS';
