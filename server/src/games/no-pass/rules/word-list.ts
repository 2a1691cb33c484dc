import { chance, pick, type Random } from '../../../support/random.ts';
import { isSamePhrase } from './phrases.ts';
import type { Phrase } from './types.ts';

function words(list: string): readonly string[] {
  return list.trim().split(/\s+/);
}

// Any adjective may land on any player, so none is about looks or wits.
export const ADJECTIVES = words(`
  acrobatic alarming ancient apologetic backwards bashful bewildered bottomless bouncy buttered
  caffeinated ceremonial clockwork collapsible counterfeit crunchy dainty dramatic drowsy dubious
  edible electric emergency enchanted fearless fizzy forbidden frozen furious galloping
  giggling glittery gloomy grumpy haunted heroic hiccuping homesick imaginary indignant
  inflatable invisible jazzy jealous jittery knitted knobbly leaky legendary lopsided
  lukewarm magnetic majestic melting musical mysterious nervous nocturnal noble overdue
  overcooked peckish pickled polite pompous portable prehistoric quarrelsome quivering rebellious
  retired royal runaway rusty sarcastic seasick secret singing sneezing soggy
  squeaky stubborn sulking suspicious tangled ticklish tiny triumphant tropical undercover
  unlicensed upside-down velvet vintage volcanic waltzing waterproof whispering wobbly woolly
  yawning yodelling zesty zigzagging
`);

export const NOUNS = words(`
  accordion alpaca anchor armchair avocado badger bagpipes bathtub biscuit broccoli
  cactus canoe catapult chandelier custard dinosaur doorbell dragon dumpling dungeon
  earmuffs eel elevator envelope ferret flamingo fountain fridge gazebo gnome
  goldfish goose hammock hedgehog helmet hovercraft iceberg igloo iguana jellyfish
  jetpack jigsaw kangaroo kazoo kettle lasagne lawnmower lighthouse lobster mammoth
  marshmallow meatball mittens moustache napkin narwhal noodle octopus omelette ostrich
  pancake parachute penguin pineapple porridge pyjamas quiche quilt raccoon radish
  robot rowboat sandwich scarecrow slippers snorkel sofa spaceship spatula submarine
  teapot toaster tractor trampoline trombone turnip ukulele umbrella unicycle vacuum
  violin volcano waffle walrus wardrobe wheelbarrow wig xylophone yacht yeti
  yo-yo zebra zeppelin zucchini
`);

const ALLITERATION_CHANCE = 0.35;

function anyPhrase(random: Random, personSeats: readonly number[]): Phrase {
  const adjective = pick(random, ADJECTIVES);
  const nouns = chance(random, ALLITERATION_CHANCE)
    ? NOUNS.filter((noun) => noun[0] === adjective[0])
    : NOUNS;
  return { personSeat: pick(random, personSeats), adjective, noun: pick(random, nouns) };
}

/** A phrase about one of these seats that is not yet on the card. */
export function inventPhrase(
  random: Random,
  personSeats: readonly number[],
  card: readonly Phrase[],
): Phrase {
  const phrase = anyPhrase(random, personSeats);
  const isFree = (noun: string): boolean =>
    !card.some((other) => isSamePhrase(other, { ...phrase, noun }));
  return isFree(phrase.noun) ? phrase : { ...phrase, noun: pick(random, NOUNS.filter(isFree)) };
}

export function inventCard(random: Random, personSeats: readonly number[], size: number): Phrase[] {
  const card: Phrase[] = [];
  while (card.length < size) card.push(inventPhrase(random, personSeats, card));
  return card;
}
