import { newKey } from './accounts.ts';
import { createDeck, editDeck, reword } from './decks.ts';
import { makeMove, openDistraction, playDistraction } from './distraction-api.ts';
import { mutate, TestLeague } from './leagues.ts';
import { NoPassApiGame, playNoPassGame } from './no-pass-api.ts';

/** Plays until the first player has drawn onto a pile of some height, and must recite it. */
async function beginDistraction(players, input) {
  const { id } = await openDistraction(players, input);
  let { game } = await makeMove(players[0], id, 'startGame');
  const move = async (seat, name, args) =>
    ({ game } = await makeMove(players[seat], id, name, args));
  for (const pile = []; ;) {
    const seat = game.turnSeat;
    await move(seat, 'drawCard');
    pile.push(game.topCard.number);
    if (game.prompt !== null) await move(seat, 'answerDistraction', { answer: 'Öl 🦆' });
    if (seat === 0 && pile.length >= 5) return { id, pile };
    await move(seat, 'recite', { numbers: pile });
    await move(1 - seat, 'waiveChallenge');
  }
}

/**
 * Fills a server with a bit of everything, and stops in the middle of a game of each kind. `finish`
 * plays those out: Ann wins the Distraction by knowing the pile, and Ben wins the No Pass.
 */
export async function stageNight(server) {
  const [ann, ben] = [await server.signUp('Ann'), await server.signUp('Ben')];
  const zoe = await server.guest('Zoë');
  const key = await newKey(server, ann);

  const deck = await createDeck(ann, { editors: [ben] });
  await editDeck(ben, deck, reword(deck.cards[0], 'blue', 'Why "now",\nof all times?'));

  const league = await TestLeague.create(ann, ['Cy'], 'Europe/Berlin');
  await league.admit(ben);
  await mutate(ann, ...league.seasoning({ pointsByPlace: [3, 1.5] }));
  await league.record('Cy Ann=Ben');
  const input = { leagueId: league.id };

  const finished = [
    await playDistraction([ann, ben], { winner: 1, input: { ...input, deckId: deck.id } }),
    await playNoPassGame([ann, ben, zoe], { winner: 2, input }),
  ];
  await server.clock.advance(60 * 60 * 1000);

  const distraction = await beginDistraction([ann, ben], input);
  const noPass = await NoPassApiGame.open([ann, ben, zoe], { input });
  await noPass.write();
  await noPass.skipReading();
  await noPass.miss(1);
  await noPass.getPassFrom(0);

  async function finish() {
    const { id, pile } = distraction;
    await makeMove(ann, id, 'callTime');
    await makeMove(ann, id, 'recite', { numbers: pile });
    await makeMove(ben, id, 'challenge');
    const { game } = await makeMove(ann, id, 'recite', { numbers: pile });
    await noPass.getPassFrom(2);
    return [game.result.winner.index, noPass.latest.result.winner.index];
  }

  return {
    people: { ann, ben, zoe, key },
    deck,
    league,
    finished,
    live: [distraction, noPass],
    finish,
  };
}
