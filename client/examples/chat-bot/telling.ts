import type { Game, GameEvent, GameUpdate, NoPassGame } from 'recall-night-client';

export interface Outgoing {
  text: string;
  /** Set for what is said aloud. */
  readonly showForMs: number | null;
  /** The last event that it tells. */
  seq: number;
}

const PHRASE = 'NAME ADJECTIVE NOUN';

/** What to type in each phase of the two games. */
const HINTS: Readonly<Record<string, string>> = {
  DRAWING: '!draw',
  DISTRACTED: '!answer ANYTHING',
  RECITING: '!recite NUMBERS',
  CHALLENGE_WINDOW: '!challenge or !ok',
  PROVING: '!recite NUMBERS, as proof',
  WRITING: `send me in private: !write ${PHRASE}, ${PHRASE}, ...`,
  PICKING: '!pick NAME',
  ASKING: '!ask NUMBER',
  GUESSING: `!guess ${PHRASE}`,
  VERDICT: `!pass, or !wild ${PHRASE}`,
};

export function phaseOf(game: Game): string | null {
  return game.__typename === 'NoPassGame' ? game.noPassPhase : game.distractionPhase;
}

/** Whom the game waits for, and what they can type. */
export function hintFor(game: Game): string | null {
  if (game.status === 'LOBBY')
    return `Type !join, or join with the code ${game.code}. Then !start.`;
  const hint = game.status === 'PLAYING' && HINTS[phaseOf(game) ?? ''];
  const people = game.seats.filter(
    (seat) => game.waitingFor.includes(seat.index) && !seat.botStrength,
  );
  return hint && people.length > 0 ? `${people.map(({ name }) => name).join(', ')}: ${hint}` : null;
}

function textOf(event: GameEvent): string {
  if (event.__typename !== 'GameFinished') return event.text;
  const places = event.result.placings.map(({ place, seat }) => `${place}. ${seat.name}`);
  return [event.text, ...places].join('\n');
}

/** As few messages as can be. What is said aloud has its own, as that is taken away again. */
export function messagesFor({ game, events }: GameUpdate): Outgoing[] {
  const messages: Outgoing[] = [];
  for (const event of events.filter(({ isMinor }) => !isMinor)) {
    const { showForMs, seq } = event;
    const last = messages.at(-1);
    if (last?.showForMs === null && showForMs === null) {
      last.text += `\n${textOf(event)}`;
      last.seq = seq;
    } else {
      messages.push({ text: textOf(event), showForMs, seq });
    }
  }
  const [last, hint] = [messages.at(-1), hintFor(game)];
  if (last && hint) last.text += `\n${hint}`;
  return messages;
}

/** Null while the player holds no card up. */
export function describeCard({
  myCard,
  holders,
  mySeat,
  seats,
  endedAt,
}: NoPassGame): string | null {
  const authorSeat = holders.find(({ seat }) => seat === mySeat)?.authorSeat;
  if (!myCard || authorSeat === undefined || endedAt) return null;
  const phrases = myCard.map(({ text }, index) => `${index + 1}. ${text}`);
  return [`You hold the card of ${seats[authorSeat]?.name}:`, ...phrases].join('\n');
}
