import { type Caller, signedIn } from '../../accounts/caller.ts';
import type { FlagReason } from '../../decks/prompt-flags.ts';
import { hasControls, seatOf } from '../../engine/rules/seats.ts';
import type { Services } from '../../services.ts';
import { badInput, notFound, Refusal } from '../../support/refusal.ts';
import { distractionRules } from './rules/rules.ts';
import type { DistractionState } from './rules/types.ts';

/** A flag is no move: the table is not told, and it can follow a swap or the turn's end. */
export async function flagPrompt(
  { games, live, promptFlags }: Services,
  someone: Caller | null,
  { gameId, seq, reason }: { gameId: string; seq: number; reason: FlagReason | null },
): Promise<void> {
  const caller = signedIn(someone);
  const seen = await games.look(caller, gameId);
  if (seen?.state.kind !== distractionRules.kind) throw notFound('game of Distraction');
  const state = seen.state as DistractionState;
  const shown = state.play?.shown?.find((each) => each.seq === seq);
  const [event] = shown ? await live.readEvents(state, seq - 1, 1) : [];
  if (!shown || !event || !('prompt' in event))
    throw badInput('seq', 'That is not the event of a distraction.');
  if (seatOf(state, caller.playerId) !== shown.seat && !hasControls(state, seen.viewer))
    throw new Refusal('FORBIDDEN', 'Only the player who was distracted and the host can flag it.');
  const { deckId, cardId, color } = shown;
  await promptFlags.raise(
    caller.playerId,
    deckId,
    { cardId, color, text: String(event.prompt) },
    reason,
  );
}
