import type { Bot } from '../../../engine/bots/bot.ts';
import type { BotStrength } from '../../../engine/rules/types.ts';
import { chance, pick, type Random } from '../../../support/random.ts';
import { NUMBERS } from '../rules/cards.ts';
import type { Distraction, DistractionPerception } from '../rules/types.ts';
import { lossChance, recall } from './memory.ts';

interface Nerve {
  /** The chance of calling when one number clashes with memory. More clashes compound it. */
  readonly onClash: number;
  /** The chance of calling with no clash at all. */
  readonly onHunch: number;
  /** Whether it sees that a call costs nothing once the game is as good as lost. */
  readonly fightsToTheEnd: boolean;
}

const NERVES: Readonly<Record<BotStrength, Nerve>> = {
  EASY: { onClash: 0.35, onHunch: 0.03, fightsToTheEnd: false },
  MEDIUM: { onClash: 0.6, onHunch: 0.01, fightsToTheEnd: false },
  HARD: { onClash: 0.9, onHunch: 0, fightsToTheEnd: true },
};

const ANSWERS = [
  'Seven. No, four. Final answer: soup.',
  'I did it, but very quietly.',
  'Beep. That was my whole performance.',
  'My lawyer says 42.',
  'I practised this for 3 whole milliseconds.',
  'Imagine that I did it beautifully.',
  'Error 96: too embarrassed.',
  'About 5, unless it is raining.',
];

/** Gaps are filled with made-up numbers, said with a straight face. */
function recitation(
  perception: DistractionPerception,
  strength: BotStrength,
  random: Random,
): number[] {
  return recall(perception, strength, random).map((number) => number ?? pick(random, NUMBERS));
}

/** What it has just said is fresh in its mind, but a slip under pressure can still happen. */
function proof(perception: DistractionPerception, strength: BotStrength, random: Random): number[] {
  const { heard } = perception;
  if (heard === null || chance(random, lossChance(perception, strength))) {
    return recitation(perception, strength, random);
  }
  return [...heard];
}

function wantsToChallenge(
  perception: DistractionPerception,
  strength: BotStrength,
  random: Random,
): boolean {
  const { seat, stage, turnSeat, handSizes, seen, heard } = perception;
  if (heard === null) return false;
  // The pile's size and its top card are there for all to see.
  if (heard.length !== seen.length || heard.at(-1) !== seen.at(-1)?.number) return true;

  const { onClash, onHunch, fightsToTheEnd } = NERVES[strength];
  const isAboutToLose = stage === 'MAIN' && handSizes[turnSeat] === 0 && handSizes[seat] !== 1;
  if (fightsToTheEnd && isAboutToLose && seen.length > 3) return true;

  const clashes = recall(perception, strength, random).filter(
    (number, index) => number !== null && number !== heard[index],
  ).length;
  if (clashes === 0) return seen.length > 3 && chance(random, onHunch);
  return chance(random, 1 - (1 - onClash) ** clashes);
}

export const distractionBot: Bot<Distraction> = {
  chooseMove(perception, strength, random) {
    switch (perception.phase) {
      case 'DRAWING':
        return { name: 'DRAW_CARD' };
      case 'DISTRACTED':
        return { name: 'ANSWER_DISTRACTION', answer: pick(random, ANSWERS) };
      case 'RECITING':
        return { name: 'RECITE', numbers: recitation(perception, strength, random) };
      case 'PROVING':
        return { name: 'RECITE', numbers: proof(perception, strength, random) };
      case 'CHALLENGE_WINDOW':
        return {
          name: wantsToChallenge(perception, strength, random) ? 'CHALLENGE' : 'WAIVE_CHALLENGE',
        };
    }
  },
};
