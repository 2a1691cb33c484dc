import { newAdmin } from '../../support/accounts.ts';
import { PASSWORD } from '../../support/client.ts';
import { makeMove, openDistraction } from '../../support/distraction-api.ts';
import { look } from '../../support/following.ts';
import { NoPassApiGame } from '../../support/no-pass-api.ts';
import { pass } from '../../support/presence.ts';
import { GAME } from './game-query.ts';
import { send } from './send.ts';

const SEATS = `query ($id: ID!) { game(id: $id) { seats { name isAway hasLeft botStrength } } }`;

async function playSpoken(players) {
  const { id } = await openDistraction(players, { spoken: true, orangeCards: 0 });
  const { game } = await makeMove(players[0], id, 'startGame');
  for (const name of ['drawCard', 'finishSpeaking'])
    await makeMove(players[game.turnSeat], id, name);
  await makeMove(players[0], id, 'abandonGame');
  return id;
}

/** One falls behind by a challenge. The other goes out, and then loses a challenge too. */
async function comeBackIn(players) {
  const { id } = await openDistraction(players, { handSize: 5, orangeCards: 0 });
  let { game } = await makeMove(players[0], id, 'startGame');
  for (let turn = 1, numbers = [], isLastLap = false; !isLastLap; turn++) {
    isLastLap = game.stage === 'LAST_LAP';
    const [player, rival] = [players[game.turnSeat], players[1 - game.turnSeat]];
    ({ game } = await makeMove(player, id, 'drawCard'));
    numbers = [...numbers.slice(0, game.pileSize - 1), game.topCard.number];
    await makeMove(player, id, 'recite', { numbers });
    const isChallenged = turn === 1 || isLastLap;
    ({ game } = await makeMove(rival, id, isChallenged ? 'challenge' : 'waiveChallenge'));
    if (isChallenged) ({ game } = await makeMove(player, id, 'recite', { numbers }));
  }
  await makeMove(players[0], id, 'abandonGame');
  return id;
}

/** A wild card is played, and a player leaves while being asked. The host is the last one left. */
async function playWildCard(players) {
  const game = await NoPassApiGame.open(players, { input: { phrasesPerCard: 1 } });
  await game.write();
  await game.skipReading();
  await game.recall(1);
  await game.move(1, 'playWildCard', {
    replacement: { personSeat: 0, adjective: 'sleepy', noun: 'walrus' },
  });
  const seat = game.latest.pickableSeats.at(-1);
  await game.move(game.latest.guesserSeat, 'pickPlayer', { seat });
  await game.move(seat, 'leaveGame');
  await game.move(3 - seat, 'leaveGame');
  return game.id;
}

/** One deletes their account in a challenge, one misses turns, and the server stands still. It is left paused. */
async function playWithAbsences(server, players) {
  const [host, dawdler, leaver] = players;
  const { id } = await openDistraction(players, { orangeCards: 0, turnSeconds: 10 });
  await makeMove(host, id, 'addBot', { strength: 'HARD' });
  await makeMove(host, id, 'startGame');
  let reciter;
  while (!(reciter = players[(await look(host, id)).turnSeat])) await pass(1, server);
  await makeMove(reciter, id, 'drawCard');
  await makeMove(reciter, id, 'recite', { numbers: [1] });
  await makeMove(reciter === leaver ? host : leaver, id, 'challenge');
  await send(leaver, 'deleteAccount', { password: PASSWORD });

  const hasHappened = ({ events }, type) => events.some(({ __typename }) => __typename === type);
  for (let seen = await look(host, id); !hasHappened(seen, 'TurnSkipped');) {
    if (seen.legalMoves.includes('DRAW_CARD')) await makeMove(host, id, 'drawCard');
    else if (seen.legalMoves.includes('RECITE'))
      await makeMove(host, id, 'recite', { numbers: Array(seen.pileSize).fill(1) });
    else await pass(1, server);
    seen = await look(host, id);
  }
  while (!(await look(dawdler, id)).legalMoves.includes('CHALLENGE')) await pass(1, server);
  await makeMove(dawdler, id, 'challenge');
  while (!(await look(host, id)).waitingFor.some((seat) => seat < 2)) await pass(1, server);
  server.clock.jump(120_000);
  await pass(1, server);
  for (const name of ['pauseGame', 'resumeGame', 'pauseGame']) await makeMove(host, id, name);
  return id;
}

/** Games with the rarer events, and accounts that are shut or gone. It lets time pass. */
export async function stageMishaps(server) {
  const [pia, quin] = [await server.account('Pia'), await server.account('Quin')];
  const rex = await server.account('Rex');
  const ended = [
    await playWildCard([pia, quin, rex]),
    await playSpoken([pia, quin]),
    await comeBackIn([pia, quin]),
  ];
  await send(pia, 'setReplayPublic', { gameId: ended[0], isPublic: true });
  const paused = await playWithAbsences(server, [pia, quin, rex]);
  const { id: playerId } = await server.account('Sly');
  const warden = await newAdmin(server);
  await send(warden, 'disablePlayer', { playerId });
  const fork = await send(quin, 'forkDeck', { deckId: 'built-in' }, '{ id }');

  async function readBack(check) {
    for (const id of [...ended, paused]) await check(pia, GAME, { id, count: 200 });
    await check(warden, `{ game(id: "${ended[0]}") { isPublic } }`);
    await check(warden, '{ allAccounts(search: "Sly") { nodes { name disabledAt } } }');
    await check(quin, `{ deck(id: "${fork.id}") { name forkedFrom { id } } }`);
    await makeMove(pia, paused, 'resumeGame');
    await check(pia, SEATS, { id: paused });
  }

  return { people: { pia, quin, warden }, readBack };
}
