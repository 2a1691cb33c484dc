import type { Bot } from '../../../engine/bots/bot.ts';
import type { BotStrength } from '../../../engine/rules/types.ts';
import { chance, itemAt, pick, type Random, shuffled } from '../../../support/random.ts';
import { isSamePhrase } from '../rules/phrases.ts';
import type { KnownPhrase, NoPass, NoPassMove, NoPassPerception, Phrase } from '../rules/types.ts';
import { inventCard, inventPhrase } from '../rules/word-list.ts';
import { familiarity, recallChance } from './memory.ts';

/** How often a bot thinks about whom to pick and what to ask, rather than take the first to hand. */
const CUNNING: Record<BotStrength, number> = { EASY: 0, MEDIUM: 0.5, HARD: 1 };
const OLD_PHRASE_CHANCE = 0.5;
const WRONG_POSITION_CHANCE = 0.3;

interface Mind extends NoPassPerception {
  readonly strength: BotStrength;
  readonly random: Random;
}

function people({ view }: Mind): number[] {
  return view.holders.map((holder) => holder.seat);
}

function authorHeldBy({ view }: Mind, seat: number | null): number {
  const holder = view.holders.find((each) => each.seat === seat);
  if (!holder) throw new Error(`Seat ${seat} holds no card.`);
  return holder.authorSeat;
}

function memoryOfCard(mind: Mind, holderSeat: number | null): readonly (KnownPhrase | null)[] {
  return itemAt(mind.known, authorHeldBy(mind, holderSeat));
}

/** Any of the options, or from a bot that is thinking, the one that scores least. */
function choose<T>(mind: Mind, options: readonly T[], score: (option: T) => number): T {
  const mixed = shuffled(mind.random, options);
  if (chance(mind.random, CUNNING[mind.strength])) mixed.sort((a, b) => score(a) - score(b));
  return itemAt(mixed, 0);
}

/** Its own card is a safe finish. The haziest goes first, as a miss hands it over to be learnt. */
function pickHolder(mind: Mind): number {
  const { pickableSeats } = mind.view;
  const others = pickableSeats.filter((seat) => authorHeldBy(mind, seat) !== mind.seat);
  return choose(mind, others.length > 0 ? others : pickableSeats, (seat) =>
    memoryOfCard(mind, seat).reduce((sum, known) => sum + recallChance(known, mind.strength), 0),
  );
}

/** Asks for the phrase that the table has heard least, and longest ago. */
function pickPosition(mind: Mind): number {
  const card = memoryOfCard(mind, mind.seat);
  const index = choose(mind, [...card.keys()], (each) =>
    familiarity(card[each]?.encounters.filter(({ how }) => how === 'HEARD') ?? []),
  );
  return index + 1;
}

/** Errs as people do: the phrase from before a wild card, a neighbour, or a part of another. */
function misremember(
  mind: Mind,
  card: readonly (KnownPhrase | null)[],
  known: KnownPhrase,
): Phrase {
  const { random } = mind;
  if (known.formerPhrase && chance(random, OLD_PHRASE_CHANCE)) return known.formerPhrase;
  const othersIn = (phrases: readonly (KnownPhrase | null)[]): Phrase[] =>
    phrases.flatMap((other) => (other && other !== known ? [other.phrase] : []));
  const neighbours = othersIn(card);
  if (neighbours.length > 0 && chance(random, WRONG_POSITION_CHANCE)) {
    return pick(random, neighbours);
  }
  const intruder = pick(random, othersIn(mind.known.flat()));
  const part = pick(random, ['personSeat', 'adjective', 'noun'] as const);
  const blend = { ...known.phrase, [part]: intruder[part] };
  return isSamePhrase(blend, known.phrase) ? inventPhrase(random, people(mind), [blend]) : blend;
}

function guess(mind: Mind): Phrase {
  const { askedSeat, askedPosition } = mind.view;
  const card = memoryOfCard(mind, askedSeat);
  const known = card.find((_known, index) => index + 1 === askedPosition);
  if (!known) return inventPhrase(mind.random, people(mind), []);
  return chance(mind.random, recallChance(known, mind.strength))
    ? known.phrase
    : misremember(mind, card, known);
}

/** Keeps the wild card for a guesser whom this pass would make the winner. */
function verdict(mind: Mind): NoPassMove {
  const { holders, guesserSeat, myCard } = mind.view;
  const toPass = holders.filter((holder) => !holder.hasPassed && holder.seat !== guesserSeat);
  if (toPass.length > 1) return { name: 'SAY_PASS' };
  const replacement = inventPhrase(mind.random, people(mind), myCard ?? []);
  return { name: 'PLAY_WILD_CARD', replacement };
}

export const noPassBot: Bot<NoPass> = {
  chooseMove(perception, strength, random) {
    const mind = { ...perception, strength, random };
    const { noPassPhase, settings } = perception.view;
    switch (noPassPhase) {
      case 'WRITING':
        return {
          name: 'WRITE_CARD',
          phrases: inventCard(random, people(mind), settings.phrasesPerCard),
        };
      case 'PICKING':
        return { name: 'PICK_PLAYER', seat: pickHolder(mind) };
      case 'ASKING':
        return { name: 'ASK_POSITION', position: pickPosition(mind) };
      case 'GUESSING':
        return { name: 'GUESS_PHRASE', phrase: guess(mind) };
      case 'VERDICT':
        return verdict(mind);
      default:
        throw new Error(`A bot has no move in phase ${noPassPhase}.`);
    }
  },
};
