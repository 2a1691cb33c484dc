import { type PromptDeck, refuseIfEmpty } from '../../../decks/prompt-deck.ts';
import type { Draft } from '../../../engine/rules/draft.ts';
import type { GameRules } from '../../../engine/rules/game-rules.ts';
import { rankByScore } from '../../../engine/rules/places.ts';
import { presentSeats } from '../../../engine/rules/seats.ts';
import { badInput, checkRange } from '../../../support/refusal.ts';
import { MS_PER_NUMBER, newPack, PACK_SIZE } from './cards.ts';
import { deal } from './deal.ts';
import { evolvePlay } from './evolve.ts';
import { DISTRACTION_MOVES } from './moves.ts';
import { MAX_MIXED_DECKS } from './prompts.ts';
import { letRecitationStand, playerLeft, timeOut } from './steps.ts';
import { cardsLeft, summarise } from './summarise.ts';
import { hasFaded, tell } from './tell.ts';
import { startTurn } from './turns.ts';
import type { Distraction, DistractionSettings, DistractionState, PinnedDeck } from './types.ts';
import { perceive, viewPlay } from './view.ts';

const SMALL_TABLE = 3;
const SMALL_TABLE_HAND = 12;
const SHORTEST_HAND = 3;
const LONGEST_HAND = 13;

export const DEFAULT_DISTRACTION_SETTINGS: DistractionSettings = {
  spoken: false,
  deckId: null,
  deckIds: null,
  handSize: null,
  color: 'BLUE',
  orangeCards: 18,
  turnSeconds: 60,
  challengeSeconds: 5,
  earshotSeconds: 15,
  botDelayMs: null,
};

/** Undefined to share the whole pack. */
function handSizeFor(players: number, wanted: number | null | undefined): number | undefined {
  const usual = players <= SMALL_TABLE ? SMALL_TABLE_HAND : undefined;
  return wanted && wanted <= (usual ?? PACK_SIZE / players) ? wanted : usual;
}

function pin({ deckId, version, name }: PromptDeck): PinnedDeck {
  return { deckId, version, name };
}

function start(draft: Draft<Distraction>): void {
  const { props, state } = draft;
  const { others = [] } = props;
  [props, ...others].forEach(refuseIfEmpty);
  draft.emit({
    type: 'DeckChosen',
    ...pin(props),
    ...(others.length > 0 && { others: others.map(pin) }),
  });
  const seats = presentSeats(state);
  const pack = newPack(state.settings.orangeCards, draft.random);
  startTurn(draft, deal(draft, pack, seats, handSizeFor(seats.length, state.settings.handSize)));
}

function ranking(state: DistractionState): number[][] {
  const { play } = state;
  const seats = presentSeats(state);
  if (!play) return [seats];
  return rankByScore(seats, (seat) => {
    if (play.tieBreakerSeats.includes(seat)) return Number.MAX_SAFE_INTEGER;
    const eliminatedAs = play.eliminatedSeats.indexOf(seat) + 1;
    return eliminatedAs > 0 ? eliminatedAs : -cardsLeft(play, seat);
  });
}

/** Long enough for the people at the table to take in what was just shown. */
function humanPaceMs({ play, wait }: DistractionState): number {
  if (wait?.phase === 'DISTRACTED') return 5000;
  const numbers = wait?.phase === 'DRAWING' ? play?.cardsTurnedOver : play?.pile.length;
  return (wait?.phase === 'DRAWING' ? 1500 : 2500) + (numbers ?? 0) * MS_PER_NUMBER;
}

export const distractionRules: GameRules<Distraction> = {
  kind: 'DISTRACTION',
  title: 'Distraction',
  minPlayers: 1,
  moves: DISTRACTION_MOVES,
  minorEvents: [
    'DeckChosen',
    'PromptsReshuffled',
    'ChallengeWaived',
    'RecitationStood',
    'HandSetAside',
  ],

  checkSettings({ deckId, deckIds, handSize, orangeCards, turnSeconds, challengeSeconds }) {
    if (deckIds && deckId !== null) throw badInput('deckIds', 'Give deckId or deckIds, not both.');
    if (deckIds && (deckIds.length < 1 || deckIds.length > MAX_MIXED_DECKS))
      throw badInput('deckIds', `A game can mix 1 to ${MAX_MIXED_DECKS} decks.`);
    checkRange('handSize', handSize ?? SHORTEST_HAND, SHORTEST_HAND, LONGEST_HAND);
    checkRange('orangeCards', orangeCards, 0, PACK_SIZE);
    checkRange('turnSeconds', turnSeconds, 0, 600);
    checkRange('challengeSeconds', challengeSeconds, 1, 60);
  },
  start,
  timeOut,
  playerLeft,
  mayAdvance: ({ wait }, hostHasSeat) => !hostHasSeat && wait?.phase === 'CHALLENGE_WINDOW',
  advance: letRecitationStand,
  isOnTheSpot: ({ play, wait }, seat) =>
    play?.turnSeat === seat && (wait?.phase === 'RECITING' || wait?.phase === 'PROVING'),
  isInTurn: () => true,
  ranking,
  humanPaceMs,

  evolve: evolvePlay,
  view: viewPlay,
  tell,
  hasFaded,
  perceive: (state, _log, seat) => perceive(state, seat),
  summarise,
};
