import type { BotStrength } from '../../../engine/rules/types.ts';
import type { Encounter, KnownPhrase } from '../rules/types.ts';

/** To make a phrase up, or to pore over it, leaves more behind than to hear it go by. */
const IMPRESSIONS: Record<Encounter['how'], number> = { HEARD: 1, HELD: 3, WROTE: 12 };

/** How quickly a memory fades as other phrases are said. */
const FADING = 0.4;

const GRIP: Record<BotStrength, number> = { EASY: 0.9, MEDIUM: 2, HARD: 4.5 };

/** Even a phrase that is known by heart is fumbled now and then. */
const BEST_CHANCE: Record<BotStrength, number> = { EASY: 0.9, MEDIUM: 0.95, HARD: 0.99 };

/** Each encounter adds to a memory, and each fades by a power law, as people's do. */
export function familiarity(encounters: readonly Encounter[]): number {
  return encounters.reduce((sum, { how, age }) => sum + IMPRESSIONS[how] / (1 + age) ** FADING, 0);
}

export function recallChance(known: KnownPhrase | null, strength: BotStrength): number {
  const memory = GRIP[strength] * familiarity(known?.encounters ?? []);
  return BEST_CHANCE[strength] * (1 - Math.exp(-memory));
}
