import type { BotStrength } from '../../../engine/rules/types.ts';
import { chance, pick, type Random } from '../../../support/random.ts';
import { NUMBERS } from '../rules/cards.ts';
import type { DistractionPerception } from '../rules/types.ts';

interface Memory {
  /** The length of pile that is held with no effort. */
  readonly span: number;
  /** The chance of losing each card, for each card of strain past the span. */
  readonly fade: number;
  /** The share of lost cards that come back as a wrong number, felt to be right. */
  readonly falseShare: number;
}

const MEMORIES: Readonly<Record<BotStrength, Memory>> = {
  EASY: { span: 3, fade: 0.02, falseShare: 0.5 },
  MEDIUM: { span: 4, fade: 0.011, falseShare: 0.35 },
  HARD: { span: 6, fade: 0.006, falseShare: 0.2 },
};

/** A distraction weighs as much as this many more cards: a fresh one most. */
const FRESH_DISTRACTION = 2;
const OLD_DISTRACTION = 0.3;
const WORST_LOSS = 0.7;
/** Alone, it has said every card itself on every turn, and so loses far fewer. */
const REHEARSED = 0.25;

/** The chance of losing any one covered card. */
export function lossChance(
  { seen, handSizes }: DistractionPerception,
  strength: BotStrength,
): number {
  const { span, fade } = MEMORIES[strength];
  const distractions = seen.filter((card) => card.isOrange).length;
  const fresh = seen.at(-1)?.isOrange ? FRESH_DISTRACTION : 0;
  const strain = seen.length + distractions * OLD_DISTRACTION + fresh - span;
  return Math.min(
    WORST_LOSS,
    Math.max(0, strain) * fade * (handSizes.length === 1 ? REHEARSED : 1),
  );
}

/** The pile as the bot remembers it, with null for a gap that it knows of. */
export function recall(
  perception: DistractionPerception,
  strength: BotStrength,
  random: Random,
): (number | null)[] {
  const { seen } = perception;
  const loss = lossChance(perception, strength);
  return seen.map(({ number }, index) => {
    const isUncovered = index === seen.length - 1;
    if (isUncovered || !chance(random, loss)) return number;
    return chance(random, MEMORIES[strength].falseShare) ? pick(random, NUMBERS) : null;
  });
}
