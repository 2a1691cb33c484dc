import { seatName } from '../../../engine/rules/seats.ts';
import type { NoPassState, Phrase, PhraseView } from './types.ts';

export function viewPhrase(state: NoPassState, phrase: Phrase): PhraseView {
  const { personSeat, adjective, noun } = phrase;
  const text = `${seatName(state, personSeat)}'s ${adjective} ${noun}`;
  return { personSeat, adjective, noun, text };
}
