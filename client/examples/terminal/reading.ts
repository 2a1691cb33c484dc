import type { BotStrength, Game, PhraseInput } from 'recall-night-client';

/** What was typed makes no sense. The message says what would. */
export class TypingError extends Error {}

/** A seat by its number as shown, which counts from 1, or by the start of a name. */
export function readSeat({ seats }: Game, text: string): number {
  const wanted = text.toLowerCase().replace(/['’]s$/, '');
  const exact = seats.filter(({ name, index }) =>
    [name.toLowerCase(), `${index + 1}`].includes(wanted),
  );
  const [seat, other] =
    exact.length > 0 ? exact : seats.filter(({ name }) => name.toLowerCase().startsWith(wanted));
  if (seat && !other && wanted !== '') return seat.index;
  throw new TypingError(`Name one of: ${seats.map(({ name }) => name).join(', ')}.`);
}

export function readPhrase(game: Game, text: string): PhraseInput {
  const words = text.trim().split(/\s+/);
  const [adjective, noun] = words.splice(-2);
  if (!adjective || !noun || words.length === 0)
    throw new TypingError('A phrase is a name, an adjective and a noun, such as: Ben soggy kite');
  return { personSeat: readSeat(game, words.join(' ')), adjective, noun };
}

/** Each digit is a card, so 471 and "4, 7, 1" are the same. */
export function readDigits(text: string): number[] {
  if (!/^[1-9][1-9\s,]*$/.test(text))
    throw new TypingError('Type the numbers from the bottom card up, such as: 4 7 1');
  return [...text.replace(/\D/g, '')].map(Number);
}

export function readNumber(text: string): number {
  if (!/^\d{1,2}$/.test(text)) throw new TypingError('Type a number.');
  return Number(text);
}

export function readStrength(text: string): BotStrength {
  const strength = (['MEDIUM', 'EASY', 'HARD'] as const).find((each) =>
    each.startsWith(text.toUpperCase()),
  );
  if (!strength) throw new TypingError('A bot is easy, medium or hard.');
  return strength;
}
