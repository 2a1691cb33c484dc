import type { LoggedEvent } from '../../../engine/rules/types.ts';
import { itemAt } from '../../../support/random.ts';
import { isSamePhrase } from './phrases.ts';
import type { Encounter, NoPass, NoPassPerception, NoPassState, Phrase } from './types.ts';
import { view } from './view.ts';

interface Trace {
  readonly phrase: Phrase;
  readonly formerPhrase: Phrase | null;
  readonly meetings: { readonly how: Encounter['how']; readonly at: number }[];
}

/** Follows a game as one seat did: it hears what is said aloud, and reads the card in its hand. */
class Witness {
  /** Time, counted in things said, as those are what crowd a phrase out. */
  private clock = 0;
  private readonly traces: (Trace | null)[][];

  constructor(
    state: NoPassState,
    private readonly seat: number,
  ) {
    const length = state.settings.phrasesPerCard;
    this.traces = state.seats.map(() => Array.from({ length }, () => null));
  }

  follow(event: LoggedEvent<NoPass>): void {
    switch (event.type) {
      case 'CardWritten':
        if (event.seat !== this.seat) return;
        return event.phrases.forEach((phrase, i) => this.meet(event.seat, i + 1, phrase, 'WROTE'));
      case 'PhraseRead':
        this.clock++;
        return this.meet(event.seat, event.position, event.phrase, 'HEARD');
      case 'PhraseGuessed':
        this.clock++;
        return event.wasCorrect
          ? this.meetAgain(event.authorSeat, event.position, 'HEARD')
          : undefined;
      case 'WildCardPlayed':
        this.clock++;
        if (event.seat === this.seat) {
          this.meet(event.authorSeat, event.position, event.newPhrase, 'WROTE');
        }
        return this.meet(event.authorSeat, event.position, event.newPhrase, 'HEARD');
      case 'CardsSwapped':
        // A card is studied for as long as it is held, so its memory dates from handing it over.
        if (event.seat === this.seat) this.study(event.givenAuthorSeat);
        if (event.holderSeat === this.seat) this.study(event.takenAuthorSeat);
    }
  }

  known(): NoPassPerception['known'] {
    return this.traces.map((card) =>
      card.map(
        (trace) =>
          trace && {
            phrase: trace.phrase,
            formerPhrase: trace.formerPhrase,
            encounters: trace.meetings.map(({ how, at }) => ({ how, age: this.clock - at })),
          },
      ),
    );
  }

  private meet(authorSeat: number, position: number, phrase: Phrase, how: Encounter['how']): void {
    const card = itemAt(this.traces, authorSeat);
    const former = card[position - 1]?.phrase ?? null;
    if (!former || !isSamePhrase(former, phrase)) {
      card[position - 1] = { phrase, formerPhrase: former, meetings: [] };
    }
    this.meetAgain(authorSeat, position, how);
  }

  private meetAgain(authorSeat: number, position: number, how: Encounter['how']): void {
    itemAt(this.traces, authorSeat)[position - 1]?.meetings.push({ how, at: this.clock });
  }

  private study(authorSeat: number): void {
    itemAt(this.traces, authorSeat).forEach((_trace, i) =>
      this.meetAgain(authorSeat, i + 1, 'HELD'),
    );
  }
}

/** Bots play only typed games, in which every phrase is read out to every seat. */
export function perceive(
  state: NoPassState,
  log: readonly LoggedEvent<NoPass>[],
  seat: number,
): NoPassPerception {
  const witness = new Witness(state, seat);
  for (const event of log) witness.follow(event);
  return { seat, view: view(state, seat), known: witness.known() };
}
