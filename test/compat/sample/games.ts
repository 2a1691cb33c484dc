import { expect } from '@jest/globals';
import { cardsOf, createDeck } from '../../support/decks.ts';
import { makeMove, openDistraction } from '../../support/distraction-api.ts';
import { NoPassApiGame } from '../../support/no-pass-api.ts';
import { cardOf } from '../../support/no-pass-table.ts';
import { askForSeat, connect, hangUp, pass } from '../../support/presence.ts';
import { GAME } from './game-query.ts';
import { send } from './send.ts';

/** Some of these depend on the shuffle, so a change to the staging could lose them unnoticed. */
const IN_THE_LOG = [
  ...['PromptSwapped', 'deckIds', 'handSize', 'family', 'pauseWithoutHost', 'others', 'language'],
  ...['isRedeal', 'mistakeIn', 'filledPositions', 'changedCards', 'takenFromId', 'by'],
  ...['isForHost', 'openedById'],
];

const TABLE = `query ($id: ID!) { game(id: $id) {
  host { name } isFamily pausesWithoutHost isPausedForHost queueLength myPlaceInQueue rematch { id }
  ... on DistractionGame { deckIds settings { handSize } }
  ... on NoPassGame { myCard { personSeat adjective noun } summary { phrases { authorSeat position origin } } }
} }`;
const DRAFT = 'query ($id: ID!) { myCardDraft(gameId: $id) { personSeat adjective noun } }';
const DECK = `query ($id: ID!) { deck(id: $id) {
  language audience flags { cardId color text count reasons lastFlaggedAt }
  promptStatistics { cardId color timesShown timesJudged timesWrong effect { timesCompared } }
} deckStorage { usedBytes deletedBytes heldBytes } }`;

/** Both go out, and the first to play in the tie-breaker errs. Prompts are swapped and flagged. */
async function playToTieBreaker(players, input) {
  const { id } = await openDistraction(players, input);
  let { game } = await makeMove(players[0], id, 'startGame');
  for (let pile = []; game.status === 'PLAYING';) {
    const [player, rival] = [players[game.turnSeat], players[1 - game.turnSeat]];
    const drawn = await makeMove(player, id, 'drawCard');
    pile = [...pile.slice(0, drawn.game.pileSize - 1), drawn.game.topCard.number];
    if (drawn.game.prompt !== null) {
      const swapped = await makeMove(player, id, 'swapPrompt');
      for (const { __typename, seq } of [...drawn.events, ...swapped.events]) {
        if (__typename === 'PromptDrawn')
          await send(player, 'flagPrompt', { gameId: id, seq, reason: 'UNCLEAR' });
      }
      await makeMove(player, id, 'answerDistraction', { answer: 'Ja' });
    }
    const errs = game.stage === 'TIE_BREAKER';
    const numbers = errs ? [...pile, 1] : pile;
    await makeMove(player, id, 'recite', { numbers });
    ({ game } = await makeMove(rival, id, errs ? 'challenge' : 'waiveChallenge'));
    if (game.distractionPhase === 'PROVING')
      ({ game } = await makeMove(player, id, 'recite', { numbers }));
  }
  return { id };
}

/** Pens go down while one card is being changed and the other is half typed. Then time is called. */
async function playCutShort(game) {
  const [first, second] = game.players;
  const move = { gameId: game.id };
  await game.move(game.host, 'startGame');
  await game.move(first, 'writeCard', { phrases: cardOf(0, 2) });
  await send(first, 'saveCardDraft', { move, phrases: cardOf(2, 2) });
  await send(second, 'saveCardDraft', { move, phrases: cardOf(1, 1) });
  await game.move(game.host, 'advance');
  await game.skipReading();
  await game.move(game.host, 'callTime');
  if (game.latest.status === 'PLAYING') await game.miss(1);
}

/** Games with the settings and events that `stageNight` lacks. It lets time pass. */
export async function stageGames(server) {
  const [ida, jo] = [await server.account('Ida'), await server.account('Jo')];
  const [kit, josPhone] = [await server.guest('Kit'), await server.guest('Joanna')];

  const labels = { language: 'de', audience: 'ADULTS' };
  const german = await createDeck(ida, { name: 'Fragen', cards: cardsOf('Wo?/Wer?'), ...labels });
  const purged = await createDeck(ida, { name: 'Old', cards: cardsOf('Où ?/Qui ?') });
  const deckIds = [purged.id, german.id];
  const mixed = await playToTieBreaker([ida, jo], {
    deckIds,
    handSize: 5,
    orangeCards: 18,
    family: true,
  });

  const paused = await openDistraction([ida, jo], { deckIds, pauseWithoutHost: true });
  const takenOver = await NoPassApiGame.open([ida, jo], { input: { phrasesPerCard: 2 } });
  const streams = [await connect(ida, paused.id), await connect(ida, takenOver.id)];
  await makeMove(ida, paused.id, 'startGame');
  // The running game keeps this deck from being removed.
  await send(ida, 'deleteDeck', { deckId: purged.id });
  await send(ida, 'deleteDeckForGood', { deckId: purged.id });
  await askForSeat(josPhone, paused.code, 1);
  await makeMove(jo, paused.id, 'answerSeatRequest', { playerId: josPhone.id, approve: true });
  await send(kit, 'waitForNextGame', { code: paused.code });
  for (const stream of streams) await hangUp(ida, stream);
  await pass(80, server);

  await takenOver.move(jo, 'takeOverAsHost');
  await playCutShort(Object.assign(takenOver, { host: jo }));
  const rematch = await send(ida, 'rematch', { gameId: takenOver.id }, '{ id }');

  const writing = await NoPassApiGame.open([ida, jo], { input: { writeSeconds: 0 } });
  await writing.move(ida, 'startGame');
  const phrases = [...cardOf(1, 1), { personSeat: 0, adjective: 'grüne', noun: '' }];
  await send(jo, 'saveCardDraft', { move: { gameId: writing.id }, phrases });

  const { rows } = await server.services.database.pool.query('SELECT events::text FROM moves');
  const log = rows.map(({ events }) => events).join();
  expect(IN_THE_LOG.filter((word) => !log.includes(`"${word}"`))).toEqual([]);

  async function readBack(check) {
    for (const { id } of [mixed, paused, takenOver, rematch, writing]) {
      await check(ida, GAME, { id, count: 200 });
      await check(id === paused.id ? kit : jo, TABLE, { id });
    }
    await check(ida, DECK, { id: german.id });
    await check(jo, DRAFT, { id: writing.id });
    // Allowed only because the host's leaving is on record.
    await makeMove(josPhone, paused.id, 'takeOverAsHost');
    await check(kit, TABLE, { id: paused.id });
  }

  return { people: { ida, jo, kit, josPhone }, readBack };
}
