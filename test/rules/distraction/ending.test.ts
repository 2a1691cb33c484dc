import { describe, expect, test } from '@jest/globals';
import { started } from '../../support/distraction.ts';

const places = (table) => table.state.result.places;

describe('the last lap', () => {
  test('when a player is out every other player gets one more turn, and then that player wins', () => {
    const table = started({ handSizes: [2, 1, 5] }).play(2);
    expect(table.view()).toMatchObject({ stage: 'LAST_LAP', outSeats: [1], owedSeats: [0] });
    const lone = started({ handSizes: [1, 4, 3] }).play(2);
    expect(lone.state.status).toBe('PLAYING');
    expect(places(lone.play())).toEqual([1, 3, 2]);
    expect(lone.view()).toMatchObject({ distractionPhase: null, stage: null, turnSeat: null });
  });

  test('a player is out only once their last recitation has survived its window or challenge', () => {
    const open = started({ handSizes: [1, 5, 5] }).draw();
    expect(open.recite().view()).toMatchObject({ stage: 'MAIN', outSeats: [] });
    const caught = started({ handSizes: [1, 5, 5] }).catchBluff(2);
    expect(caught.view()).toMatchObject({ stage: 'MAIN', handSizes: [1, 5, 5], turnSeat: 0 });
    const proved = started({ handSizes: [1, 5, 5] }).loseChallenge(2);
    expect(proved.view()).toMatchObject({ stage: 'LAST_LAP', outSeats: [0], turnSeat: 2 });
  });

  test('a loser who is owed a turn goes next, and each player gets exactly one', () => {
    const table = started({ handSizes: [1, 5, 5, 5] }).play();
    expect(table.loseChallenge(3).turn).toBe(3);
    expect(table.play().turn).toBe(2);
    expect(table.play().state.status).toBe('FINISHED');
  });

  test('after a loser who is owed no turn comes the next owed seat from the one who recited', () => {
    const table = started({ handSizes: [1, 5, 5, 5, 5] }).play();
    expect(table.loseChallenge(3).loseChallenge(1).turn).toBe(4);
    expect(table.catchBluff(1).turn).toBe(2);
  });

  test('a player who is out and loses a challenge takes the pile, and is owed no turn', () => {
    const table = started({ handSizes: [1, 1, 5] }).play(2);
    table.loseChallenge(0);
    expect(table.view().handSizes).toEqual([3, 0, 4]);
    expect(places(table)).toEqual([2, 1, 3]);
  });

  test('the lap goes on when the only player out loses to one who goes out by it', () => {
    const table = started({ handSizes: [1, 1, 5] }).play();
    expect(table.loseChallenge(0).view()).toMatchObject({ outSeats: [1], turnSeat: 2 });
    expect(places(table.play())).toEqual([2, 1, 3]);
  });

  test('the lap is cancelled when a lost challenge leaves nobody out', () => {
    const table = started({ handSizes: [1, 5, 5] }).play();
    expect(table.loseChallenge(0).view()).toMatchObject({
      stage: 'MAIN',
      turnSeat: 0,
      outSeats: [],
      owedSeats: [],
    });
  });

  test('the lap is cancelled when a departure leaves nobody out', () => {
    const table = started({ handSizes: [1, 5, 5] }).play();
    table.move(0, 'LEAVE_GAME');
    expect(table.view()).toMatchObject({ stage: 'MAIN', turnSeat: 1 });
    expect(table.play(3).state.status).toBe('PLAYING');
  });
});

describe('the tie-breaker', () => {
  /** Seats 0 to 2 are in it. Seats 3 and 4 were left with 4 cards and 2. */
  const tieBreaker = () => started({ handSizes: [1, 1, 1, 5, 3], orangeCards: 20 }).play(5);

  test('several who are out share all 54 cards, and the highest turned up starts', () => {
    const table = tieBreaker();
    expect(table.view()).toMatchObject({
      stage: 'TIE_BREAKER',
      tieBreakerSeats: [0, 1, 2],
      handSizes: [18, 18, 18, 0, 0],
      pileSize: 0,
    });
    const { turnedUp } = table.last('CardsDealt');
    const last = turnedUp.filter((card) => card.round === turnedUp.at(-1).round);
    expect(table.turn).toBe(last.sort((a, b) => b.number - a.number)[0].seat);
  });

  test('only those still in it may challenge', () => {
    const table = tieBreaker().draw().recite();
    expect(table.view().waitingFor).toEqual([0, 1, 2].filter((seat) => seat !== table.turn));
    expect(table.refusal(3, 'CHALLENGE').code).toBe('NOT_YOUR_TURN');
  });

  test('a loser is eliminated with the pile and their hand, and the next seat after them starts', () => {
    const table = tieBreaker();
    const [reciter, loser, next] = [0, 1, 2].map((offset) => (table.turn + offset) % 3);
    const view = table.loseChallenge(loser).view();
    expect(view).toMatchObject({ eliminatedSeats: [loser], turnSeat: next, pileSize: 0 });
    expect([reciter, loser, next].map((seat) => view.handSizes[seat])).toEqual([17, 0, 18]);
    expect(table.draw().recite().refusal(loser, 'CHALLENGE').code).toBe('NOT_YOUR_TURN');
  });

  test('places go to the winner, the eliminated from last to first, and the rest by fewest cards', () => {
    const table = tieBreaker();
    const [first, second, winner] = [0, 1, 2].map((offset) => (table.turn + offset) % 3);
    table.catchBluff(winner).draw().runDue();
    expect([winner, second, first, 4, 3].map((seat) => places(table)[seat])).toEqual([
      1, 2, 3, 4, 5,
    ]);
  });

  test('a seat with no cards is skipped, and when nobody has one all 54 are dealt again', () => {
    const table = tieBreaker();
    const [short, long] = [table.turn, (table.turn + 2) % 3];
    table.loseChallenge((short + 1) % 3).play(34);
    expect(table.view().handSizes[short]).toBe(0);
    table.play();
    expect(table.view()).toMatchObject({ pileSize: 0, stage: 'TIE_BREAKER' });
    expect([short, long].map((seat) => table.view().handSizes[seat])).toEqual([27, 27]);
    const deals = table.told().filter(({ type }) => type === 'CardsDealt');
    expect(deals.map(({ text }) => text.includes('the pile starts again'))).toEqual([
      false,
      true,
      true,
    ]);

    const uneven = tieBreaker();
    const { play } = uneven.state;
    const empty = (uneven.turn + 1) % 3;
    uneven.state = { ...uneven.state, play: { ...play, hands: play.hands.with(empty, []) } };
    expect(uneven.play().turn).toBe((empty + 1) % 3);
  });

  test('distractions are part of it', () => {
    const table = started({ handSizes: [1, 1], orangeCards: 54 }).play(2);
    table.move(table.turn, 'DRAW_CARD');
    expect(table.view()).toMatchObject({ stage: 'TIE_BREAKER', distractionPhase: 'DISTRACTED' });
  });

  test('the last one in it wins when the other leaves', () => {
    const table = started({ handSizes: [1, 1, 5] }).play(3);
    const winner = table.turn;
    table.move(1 - winner, 'LEAVE_GAME');
    expect([winner, 2, 1 - winner].map((seat) => places(table)[seat])).toEqual([1, 2, 3]);
  });
});

test('the facts of a game count bluffs, challenges, mistakes and what each prompt did', () => {
  const table = started({ players: 2, orangeCards: 54 }).play(3).draw();
  const [longest, bluffed] = [table.pile.slice(0, 3), table.pile];
  table.recite(bluffed.slice(1)).waiveAll().catchBluff(1).loseChallenge(1).draw();
  table.move(0, 'CALL_TIME');
  table.runDue();
  const facts = table.facts();
  expect(facts).toMatchObject({
    deckId: 'deck',
    deckVersion: 3,
    longestPile: { seat: 0, pile: longest },
    boldestBluff: { seat: 1, pile: bluffed, numbers: bluffed.slice(1), wrongCount: 1 },
    seats: [
      { longestPile: 3, mistakes: 1, timeOuts: 0, bluffsGotAway: 0, challengesMade: 0 },
      {
        longestPile: 2,
        mistakes: 1,
        timeOuts: 1,
        bluffsGotAway: 1,
        challengesMade: 2,
        challengesWon: 1,
      },
    ],
  });
  expect(facts.seats[0].recitations).toEqual([
    [1, true, true, false],
    [3, true, true, false],
    [5, false, true, true],
    [1, true, true, true],
  ]);
  expect(facts.prompts.map((prompt) => prompt.wentWrong)).toEqual([
    false,
    false,
    false,
    true,
    true,
    false,
    null,
  ]);
  expect(facts.prompts.map((prompt) => prompt.color).slice(4, 6)).toEqual(['BLUE', 'PURPLE']);
});
