import { describe, expect, test } from '@jest/globals';
import { faceOf } from '../../../server/src/games/distraction/rules/cards.ts';
import { started } from '../../support/distraction.ts';

describe('a turn', () => {
  test('the top card of the hand is drawn onto the pile and covers the one below', () => {
    const table = started().play();
    const top = faceOf(table.state.play.hands[1].at(-1));
    table.draw();
    expect(table.last('CardDrawn')).toMatchObject({ seat: 1, card: top, handSize: 11 });
    expect(table.view()).toMatchObject({
      handSizes: [11, 11, 12],
      pileSize: 2,
      topCard: top,
      distractionPhase: 'RECITING',
    });
  });

  test('play goes clockwise', () => {
    const table = started();
    expect([1, 2, 3, 4].map(() => table.play().turn)).toEqual([1, 2, 0, 1]);
  });

  test('an orange card brings a distraction before the recitation, even as the first of a pile', () => {
    const table = started({ orangeCards: 54 });
    table.move(0, 'DRAW_CARD');
    expect(table.view()).toMatchObject({
      distractionPhase: 'DISTRACTED',
      prompt: expect.stringMatching(/^Blue/),
    });
    expect(table.refusal(0, 'RECITE', { numbers: [1] }).code).toBe('WRONG_PHASE');
    table.move(0, 'ANSWER_DISTRACTION', { answer: ' Quack ' });
    expect(table.last('PromptAnswered').answer).toBe('Quack');
    expect(table.view()).toMatchObject({ distractionPhase: 'RECITING', prompt: null });
  });

  test('an answer is optional text of at most 500 characters', () => {
    const table = started({ orangeCards: 54 });
    table.move(0, 'DRAW_CARD');
    for (const answer of ['x'.repeat(501), 'a\0b', '\ud800']) {
      expect(table.refusal(0, 'ANSWER_DISTRACTION', { answer }).field).toBe('answer');
    }
    table.move(0, 'ANSWER_DISTRACTION', { answer: '  ' });
    expect(table.last('PromptAnswered')).toMatchObject({ answer: null, showForMs: null });
  });

  test('a wrong recitation of any length stands unless someone challenges it', () => {
    const table = started().draw().recite(Array(54).fill(9)).waiveAll();
    expect(table.view()).toMatchObject({ handSizes: [11, 12, 12], pileSize: 1, turnSeat: 1 });
  });

  test.each([[[]], [[0]], [[10]], [[1, -3]], [Array(55).fill(1)]])(
    'a recitation is 1 to 54 numbers from 1 to 9, and so not %j',
    (numbers) => {
      expect(started().draw().refusal(0, 'RECITE', { numbers })).toMatchObject({
        code: 'BAD_USER_INPUT',
        field: 'numbers',
      });
    },
  );
});

describe('a challenge', () => {
  test('the first to call is the challenger, and a later caller is too late', () => {
    const table = started().draw().recite();
    const { step } = table.state;
    expect(table.refusal(0, 'CHALLENGE').code).toBe('NOT_YOUR_TURN');
    table.move(2, 'CHALLENGE');
    expect(table.view()).toMatchObject({ distractionPhase: 'PROVING', challengerSeat: 2 });
    expect(table.refusal(1, 'CHALLENGE').code).toBe('CHALLENGE_TOO_LATE');
    table.recite().draw().recite();
    expect(table.refusal(1, 'CHALLENGE', { step }).code).toBe('CHALLENGE_TOO_LATE');
  });

  test('the window lasts challengeSeconds and half a second for each number recited', () => {
    const table = started({ challengeSeconds: 4 }).draw().recite([1, 2, 3]);
    expect(table.view().deadline).toBe(table.now + 5500);
    table.runDue();
    expect(table.view()).toMatchObject({ distractionPhase: 'DRAWING', turnSeat: 1 });
    expect(table.refusal(2, 'CHALLENGE').code).toBe('CHALLENGE_TOO_LATE');
  });

  test('the window closes once all the others have waived, and who has waived cannot challenge', () => {
    const table = started().draw().recite();
    const { step, deadline } = table.view();
    table.move(1, 'WAIVE_CHALLENGE');
    expect(table.view()).toMatchObject({ step, deadline, waitingFor: [2], waivedSeats: [1] });
    expect(table.refusal(1, 'CHALLENGE').code).toBe('NOT_YOUR_TURN');
    table.move(2, 'WAIVE_CHALLENGE');
    expect(table.view()).toMatchObject({ step: step + 1, distractionPhase: 'DRAWING' });
  });

  const off = (pile, index) => pile.with(index, (pile[index] % 9) + 1);
  test.each([
    ['both match', (p) => p, (p) => p, null, undefined],
    ['both go wrong at one card', (p) => off(p, 1), (p) => off(p, 1), 2, 'BOTH'],
    ['only the proof matches', (p) => off(p, 1), (p) => p, 2, 'RECITATION'],
    ['only the recitation matches', (p) => p, (p) => off(p, 2), 3, 'PROOF'],
    ['the proof goes wrong earlier', (p) => off(p, 2), (p) => off(p, 0), 1, 'PROOF'],
    ['a number is missing', (p) => p.slice(0, 2), (p) => p, 3, 'RECITATION'],
    ['a number is extra', (p) => p, (p) => [...p, 1], 4, 'PROOF'],
  ])(
    'the reciter wins only if both recitations match: %s',
    (_, first, proof, firstMistake, mistakeIn) => {
      const table = started().play(2).draw();
      const { pile } = table;
      table.recite(first(pile)).move(0, 'CHALLENGE');
      table.recite(proof(pile));
      expect(table.last('ChallengeSettled')).toMatchObject({
        challengerSeat: 0,
        challengedSeat: 2,
        loserSeat: firstMistake === null ? 0 : 2,
        pile,
        firstMistake,
      });
      const [told] = table.told([table.last('ChallengeSettled')]);
      expect(told.mistakeIn).toBe(mistakeIn ?? null);
      const words = { RECITATION: 'first recitation', PROOF: 'in the proof', BOTH: 'both times' };
      expect(told.text).toContain(words[mistakeIn] ?? 'was right');
    },
  );

  test('the next timer allows half a second more for each card turned over', () => {
    const table = started().play(2).loseChallenge(0);
    expect(table.view().deadline).toBe(table.now + 61_500);
    expect(table.play().view().deadline).toBe(table.now + 60_000);
  });

  test('the loser shuffles the pile into their hand and starts the next round', () => {
    const table = started().play(4).draw();
    const { hands, pile } = table.state.play;
    table.recite().move(0, 'CHALLENGE');
    const [hand] = table.recite().state.play.hands;
    expect(table.view()).toMatchObject({ turnSeat: 0, pileSize: 0, topCard: null });
    expect(hand.toSorted()).toEqual([...hands[0], ...pile].sort());
    expect(hand.slice(0, 10)).not.toEqual(hands[0]);
    expect(table.play().catchBluff(0).turn).toBe(1);
  });
});

describe('the clock', () => {
  test('when time runs out a draw is made for the player, and a prompt is skipped', () => {
    const table = started({ orangeCards: 54, turnSeconds: 20 });
    const start = table.now;
    table.runDue();
    expect(table.last('CardDrawn')).toMatchObject({ isAutomatic: true, at: start + 20_000 });
    table.runDue();
    expect(table.last('PromptAnswered')).toMatchObject({ isAutomatic: true, at: start + 40_000 });
    expect(table.view()).toMatchObject({ distractionPhase: 'RECITING', deadline: start + 60_000 });
    expect(table.view().seats[0].isAway).toBe(false);
  });

  test.each(['recitation', 'proof'])(
    'a missing %s is a lost challenge, but the next seat starts the new pile',
    (missing) => {
      const table = started().play().draw();
      if (missing === 'proof') table.recite().move(0, 'CHALLENGE');
      table.runDue();
      expect(table.last('ChallengeSettled')).toMatchObject({
        verdict: 'TIME_OUT',
        challengerSeat: null,
        loserSeat: 1,
        firstMistake: null,
      });
      expect(table.view()).toMatchObject({ handSizes: [11, 13, 12], pileSize: 0, turnSeat: 2 });
    },
  );
});

describe('a player who leaves', () => {
  test('has their hand set aside, while the pile stays and the next seat plays', () => {
    const table = started().play().draw();
    table.move(1, 'LEAVE_GAME');
    expect(table.view()).toMatchObject({ handSizes: [11, 0, 12], pileSize: 2, turnSeat: 2 });
    expect(table.play(2).turn).toBe(2);
  });

  test.each([
    ['challenger', 2, 3],
    ['reciter', 1, 2],
  ])('as the %s makes the challenge lapse', (_, leaver, next) => {
    const table = started({ players: 4 }).play().draw().recite([1]);
    table.move(2, 'CHALLENGE');
    table.move(leaver, 'LEAVE_GAME');
    expect(table.last('ChallengeLapsed')).toMatchObject({ challengerSeat: 2, challengedSeat: 1 });
    expect(table.view()).toMatchObject({ pileSize: 2, turnSeat: next, challengerSeat: null });
  });

  test("does not disturb other players' challenge", () => {
    const table = started().draw().recite();
    table.move(1, 'CHALLENGE');
    const { step } = table.state;
    table.move(2, 'LEAVE_GAME');
    expect(table.view()).toMatchObject({ distractionPhase: 'PROVING', step });
  });

  test('is not waited for in a challenge window', () => {
    const table = started().draw().recite();
    table.move(1, 'WAIVE_CHALLENGE');
    table.move(2, 'LEAVE_GAME');
    expect(table.view()).toMatchObject({ distractionPhase: 'DRAWING', turnSeat: 1 });
  });
});

describe('alone and aloud', () => {
  test('in a game for one each recitation is checked at once, and a wrong one takes the pile back', () => {
    const table = started({ players: 1 }).play(3).draw();
    table.recite(table.wrongPile);
    expect(table.last('ChallengeSettled')).toMatchObject({
      verdict: 'SOLO_CHECK',
      challengerSeat: null,
      firstMistake: 1,
    });
    expect(table.view()).toMatchObject({ handSizes: [12], pileSize: 0 });
    expect(table.play(12).view().result.winner.name).toBe('Ann');
    expect(table.facts().seats[0]).toMatchObject({ mistakes: 1, longestPile: 12 });
  });

  test('in a spoken game the recitation is said aloud, and only the proof is judged', () => {
    const table = started({ spoken: true }).draw();
    expect(table.refusal(0, 'RECITE', { numbers: table.pile }).code).toBe('WRONG_PHASE');
    table.move(0, 'FINISH_SPEAKING');
    table.waiveAll().draw().move(1, 'FINISH_SPEAKING');
    expect(table.view().deadline).toBe(table.now + 6000);
    table.move(0, 'CHALLENGE');
    table.move(0, 'CALL_TIME');
    expect(table.recite().last('ChallengeSettled').loserSeat).toBe(0);
    expect(table.facts().seats.map((seat) => seat.recitations)).toEqual([
      [],
      [[2, true, false, true]],
      [],
    ]);
  });

  test('a typed game has no speaking to finish', () => {
    expect(started().draw().refusal(0, 'FINISH_SPEAKING').code).toBe('WRONG_PHASE');
  });
});
