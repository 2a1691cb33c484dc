import { expect, test } from '@jest/globals';
import { faceOf } from '../../../server/src/games/distraction/rules/cards.ts';
import { started } from '../../support/distraction.ts';

const polled = (table, type) => table.told().findLast((event) => event.type === type);

test('a drawn card can be heard only while it is younger than earshotSeconds', () => {
  const table = started({ earshotSeconds: 10 }).draw();
  table.now += 9999;
  expect(polled(table, 'CardDrawn')).toMatchObject({ card: table.view().topCard, showForMs: 2000 });
  table.now += 1;
  expect(polled(table, 'CardDrawn')).toMatchObject({
    card: null,
    showForMs: null,
    text: 'Ann drew a card.',
  });
});

test('a recitation and a typed answer can be heard only until the challenge window closes', () => {
  for (const closing of ['WAIVE_CHALLENGE', 'CHALLENGE']) {
    const table = started({ players: 2, orangeCards: 54 });
    table.move(0, 'DRAW_CARD');
    table.move(0, 'ANSWER_DISTRACTION', { answer: 'It was a 7' });
    table.recite([7, 3]);
    expect(polled(table, 'NumbersRecited')).toMatchObject({ numbers: [7, 3], showForMs: 2000 });
    expect(polled(table, 'PromptAnswered').answer).toBe('It was a 7');
    table.move(1, closing);
    expect(polled(table, 'NumbersRecited')).toMatchObject({
      numbers: null,
      text: 'Ann recited the pile.',
    });
    expect(polled(table, 'PromptAnswered')).toMatchObject({
      answer: null,
      text: 'Ann dealt with the distraction.',
    });
  }
});

test('an earlier recitation stays gone while a later window is open', () => {
  const table = started().play().draw().recite();
  const recitations = table.told().filter((event) => event.type === 'NumbersRecited');
  expect(recitations.map((event) => event.numbers)).toEqual([null, table.pile]);
});

test('out of earshot every event is still listed, with no number in its text', () => {
  const table = started({ orangeCards: 30, earshotSeconds: 0 }).play(4).catchBluff(0).play(2);
  const events = table.told();
  expect(events).toHaveLength(table.state.seq);
  expect(events.filter((event) => /\d/.test(event.text) || event.showForMs !== null)).toEqual([]);
  expect(polled(table, 'ChallengeSettled').pile).toBeNull();
  expect(polled(table, 'CardsDealt').turnedUp).toBeNull();
  expect(table.last('ChallengeSettled').pile).toHaveLength(5);
});

test('the host, an organiser and each player know no more than a spectator', () => {
  const table = started({ host: 'TV' }).play(3).draw().recite();
  table.organisers = ['Org'];
  const known = (who) => ({
    ...table.view(who),
    mySeat: null,
    legalMoves: [],
    entry: table.view().entry,
  });
  for (const who of ['TV', 'Org', 0, 1]) expect(known(who)).toEqual(table.view());
});

test('while the game runs, no event shows a hand or says whether a recitation was right', () => {
  const table = started().play(2).catchBluff(0);
  expect(table.last('CardsDealt').hands).toBeNull();
  expect(table.last('ChallengeSettled').hand).toBeNull();
  expect(table.last('NumbersRecited')).toMatchObject({ wasCorrect: null, truePile: null });
});

test('when the game has ended its replay shows everything', () => {
  const table = started({ orangeCards: 54 });
  const hands = table.state.play.hands.map((hand) => hand.toReversed().map(faceOf));
  table.move(0, 'DRAW_CARD');
  table.move(0, 'ANSWER_DISTRACTION', { answer: 'Moo' });
  table.recite([1, 1]).waiveAll().move(0, 'ABANDON_GAME');
  table.now += 3_600_000;
  expect(polled(table, 'CardsDealt').hands).toEqual(hands);
  expect(polled(table, 'CardDrawn').card).toEqual(hands[0][0]);
  expect(polled(table, 'PromptAnswered').answer).toBe('Moo');
  expect(polled(table, 'NumbersRecited')).toMatchObject({
    numbers: [1, 1],
    wasCorrect: false,
    truePile: [hands[0][0].number],
  });
});
