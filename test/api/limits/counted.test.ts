import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { onPostgres } from '../../support/database.ts';
import { createDeck } from '../../support/decks.ts';
import { makeMove, moveRequest, openDistraction } from '../../support/distraction-api.ts';
import { mutation, TestLeague } from '../../support/leagues.ts';
import { TestServer, useServer } from '../../support/server.ts';

// Each limit is filled until it has room for two, and then six ask at once. On PostgreSQL they
// alternate between two instances.

const server = useServer();
let second = server;
beforeAll(async () => {
  if (onPostgres)
    second = await new TestServer({
      database: server.database,
      clock: server.clock,
      seed: 2,
    }).start();
});
afterAll(() => second !== server && second.stop());

const many = (count, make) => Promise.all(Array.from({ length: count }, (_, i) => make(i)));
const sql = (text, ...values) => server.services.database.pool.query(text, values);
const ask = async (client, field) => (await client.request(`mutation { it: ${field} }`)).it;

/** `make(i)` gives a client, and a mutation's field or a whole request. */
async function race(make, { room = 2, code = 'LIMIT_EXCEEDED' } = {}) {
  const refusals = await many(6, (i) => {
    const [client, request] = make(i);
    const caller = (i % 2 ? second : server).client({ token: client.token });
    return caller.refusal(...(Array.isArray(request) ? request : [`mutation { ${request} }`]));
  });
  expect(refusals.filter(Boolean).map((refusal) => refusal.code)).toEqual(
    Array(6 - room).fill(code),
  );
}

/** Copies a row, with the changes given as SQL in which `n` numbers the copies. */
function copy(table, where, count, changes) {
  const fields = Object.entries({ id: `original.id || '-' || n`, ...changes })
    .map(([column, value]) => `'${column}', ${value}`)
    .join();
  return sql(`INSERT INTO ${table}
    SELECT made.* FROM (SELECT * FROM ${table} WHERE ${where} LIMIT 1) AS original,
      generate_series(1, ${count}) AS n,
      jsonb_populate_record(NULL::${table}, to_jsonb(original) || jsonb_build_object(${fields})) AS made`);
}

/** Skips the password's hash, which is slow on purpose. */
async function account(name = 'Owner') {
  const guest = await server.guest(name);
  await sql('UPDATE players SET username = id, username_key = id WHERE id = $1', guest.id);
  return Object.assign(guest, { username: guest.id });
}

async function leagueWith(fill) {
  const league = await TestLeague.create(await account(), ['Ann', 'Bo']);
  await fill(league, `league_id = '${league.id}'`);
  await sql('UPDATE leagues SET revision = revision + 1 WHERE id = $1', league.id);
  return league;
}

const nightOn = ({ id }, date) =>
  `createNight(input: { leagueId: "${id}", date: "${date}" }) { id code }`;

test('an account has 50 leagues, whether it makes them or is handed them', async () => {
  const owner = await account();
  const handed = await many(3, async (i) => {
    const league = await TestLeague.create(await account(`Giver ${i}`));
    await league.admit(owner);
    return league;
  });
  await many(48, () => ask(owner, 'createLeague(name: "One") { id }'));
  await race((i) =>
    i < 3
      ? [handed[i].owner, `setLeagueMemberRole(id: "${handed[i].ids.Owner}", role: OWNER) { id }`]
      : [owner, 'createLeague(name: "More") { id }'],
  );
});

test('an account has 50 API keys', async () => {
  const owner = await account();
  const create = 'createApiKey(name: "Bot", scopes: [PLAY_READ]) { secret }';
  await ask(owner, create);
  await copy('api_keys', `owner_id = '${owner.id}'`, 47);
  await race(() => [owner, create]);
});

test('an account has 500 decks, whether it makes, forks or restores them', async () => {
  const owner = await account();
  const [kept, ...deleted] = await many(7, () => createDeck(owner));
  for (const { id } of deleted) await ask(owner, `deleteDeck(deckId: "${id}") { id }`);
  await copy('decks', `id = '${kept.id}'`, 497);
  const ways = [
    () => 'createDeck(input: { name: "More" }) { id }',
    () => `forkDeck(deckId: "${kept.id}") { id }`,
    (i) => `restoreDeck(deckId: "${deleted[i].id}") { id }`,
  ];
  await race((i) => [owner, ways[i % 3](i)]);
});

test('an account has 100 MB of decks, however many of them grow at once', async () => {
  const owner = await account();
  const decks = await many(6, () => createDeck(owner));
  const { deckStorage } = await owner.request('{ deckStorage { allowedBytes usedBytes } }');
  // An edit below takes a little over 1,100 bytes.
  const filling = deckStorage.allowedBytes - deckStorage.usedBytes - 2500;
  await sql(
    'UPDATE decks SET stored_bytes = stored_bytes + $2 WHERE id = $1',
    decks[0].id,
    filling,
  );
  const add = `[{ add: { blue: "${'a'.repeat(500)}" } }]`;
  await race((i) => [owner, `editDeck(deckId: "${decks[i].id}", edits: ${add}) { id }`]);
});

test('a deck has 5,000 cards', async () => {
  const owner = await account();
  const { id } = await createDeck(owner, { cards: Array(4998).fill({ blue: 'Why?' }) });
  await race(() => [owner, `editDeck(deckId: "${id}", edits: [{ add: { blue: "How?" } }]) { id }`]);
});

test('a deck has 20 co-editors', async () => {
  const [owner, ...others] = await many(25, () => account());
  const { id } = await createDeck(owner, { editors: others.slice(6) });
  await race((i) => [owner, `addDeckEditor(deckId: "${id}", username: "${others[i].id}") { id }`]);
});

test('a deck has 100 reports', async () => {
  const { id } = await createDeck(await account(), { visibility: 'PUBLIC' });
  const [first, ...guests] = await many(7, () => server.guest());
  const report = `reportDeck(deckId: "${id}", reason: "Rude")`;
  await ask(first, report);
  await copy('players', `id = '${first.id}'`, 97);
  await copy('deck_reports', `deck_id = '${id}'`, 97, { player_id: `player_id || '-' || n` });
  await race((i) => [guests[i], report]);
});

test('a deck has 1,000 flags', async () => {
  const { id, cards } = await createDeck(await account());
  const prompt = { cardId: cards[0].id, color: 'BLUE', text: cards[0].blue };
  const flag = ({ services }, playerId) => services.promptFlags.raise(playerId, id, prompt, null);
  await flag(server, 'first');
  await copy('prompt_flags', `deck_id = '${id}'`, 997, { id: 'n', player_id: 'n' });
  const codes = await many(6, (i) =>
    flag(i % 2 ? second : server, `player ${i}`).catch(({ code }) => code),
  );
  expect(codes.filter(Boolean)).toEqual(Array(4).fill('LIMIT_EXCEEDED'));
});

test('a league has 1,000 members, whether they are added or join', async () => {
  const league = await leagueWith((_, ours) =>
    copy('league_members', `${ours} AND name = 'Ann'`, 995, { name: 'n', name_key: 'n' }),
  );
  const { code } = await league.invite();
  const guests = await many(3, (i) => server.guest(`Guest ${i}`));
  await race((i) =>
    i < 3
      ? [guests[i], `acceptLeagueInvite(code: "${code}") { id }`]
      : [league.owner, `addLeagueMember(leagueId: "${league.id}", name: "New ${i}") { id }`],
  );
});

test('a league has 20 invite links', async () => {
  const league = await leagueWith((league) => many(18, () => league.invite()));
  await race(() => [league.owner, `createLeagueInvite(leagueId: "${league.id}") { id }`]);
});

test('a league has 200 seasons', async () => {
  const season = ({ id }) =>
    `createSeason(input: { leagueId: "${id}", name: "All", startsOn: "2027-01-01", endsOn: "2027-03-31" }) { id }`;
  const league = await leagueWith(async (league, ours) => {
    await ask(league.owner, season(league));
    await copy('seasons', ours, 197);
  });
  await race(() => [league.owner, season(league)]);
});

test('a league has 5,000 nights', async () => {
  const league = await leagueWith(async (league, ours) => {
    await ask(league.owner, nightOn(league, '2026-01-01'));
    await copy('nights', ours, 4997, { date: 'date - n', code: 'code || n' });
  });
  await race((i) => [league.owner, nightOn(league, `2027-02-0${i + 1}`)]);
});

test('a night has 200 people waiting for approval', async () => {
  const league = await leagueWith(() => {});
  const night = await ask(league.owner, nightOn(league, '2027-01-15'));
  const checkIn = `checkIn(code: "${night.code}", memberId: "${league.ids.Ann}") { id }`;
  const [first, ...guests] = await many(7, () => server.guest());
  await ask(first, checkIn);
  await copy('players', `id = '${first.id}'`, 197);
  await copy('check_ins', `night_id = '${night.id}'`, 197, {
    id: 'n',
    player_id: `player_id || '-' || n`,
  });
  await race((i) => [guests[i], checkIn]);
});

test('a night has 500 tables', async () => {
  const league = await leagueWith(() => {});
  const night = await ask(league.owner, nightOn(league, '2027-01-15'));
  const tables = `[["${league.ids.Ann}", "${league.ids.Bo}"]]`;
  const open = `openRound(input: { nightId: "${night.id}", kind: NO_PASS, realCards: true, tables: ${tables} }) { id }`;
  await ask(league.owner, open);
  await copy('night_tables', `night_id = '${night.id}'`, 497, { round: 'n + 1' });
  await race(() => [league.owner, open]);
});

test('a league has 100,000 results', async () => {
  const league = await leagueWith(async (league, ours) => {
    await league.record('Ann Bo');
    await sql(`INSERT INTO league_results (id, league_id, revision, kind, played_at, places, is_void)
      SELECT id || n, league_id, revision + 1, kind, played_at, places, true
      FROM league_results, generate_series(1, 99997) AS n WHERE ${ours}`);
  });
  await race(() => [league.owner, mutation(...league.recording('Ann Bo'))]);
});

test('a game has 12 seats', async () => {
  const guests = await many(16, (i) => server.guest(`Guest ${i}`));
  const { id, code } = await openDistraction(guests.slice(6));
  const joining = (i) => [guests[i], `joinGame(code: "${code}") { id }`];
  const addingBot = [guests[6], moveRequest(id, 'addBot')];
  await race((i) => (i < 4 ? joining(i) : addingBot), { code: 'GAME_FULL' });
});

test('a game has 12 people asking for a seat', async () => {
  const [host, player, ...guests] = await many(18, (i) => server.guest(`Guest ${i}`));
  const { id, code } = await openDistraction([host, player]);
  await makeMove(host, id, 'startGame');
  const request = `requestSeat(code: "${code}", seat: 1) { id }`;
  for (const guest of guests.slice(6)) await ask(guest, request);
  await race((i) => [guests[i], request]);
});
