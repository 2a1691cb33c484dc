import { expect, test } from '@jest/globals';
import { ERROR_CODES } from '../../../server/src/support/refusal.ts';
import { newAdmin } from '../../support/accounts.ts';
import { graphql, schema } from '../../support/built-schema.ts';
import { createDeck } from '../../support/decks.ts';
import { makeMove, openDistraction, playDistraction } from '../../support/distraction-api.ts';
import { mutate, TestLeague } from '../../support/leagues.ts';
import { NoPassApiGame } from '../../support/no-pass-api.ts';
import { seededRandom } from '../../support/random.ts';
import { useServer } from '../../support/server.ts';
import { OddValues } from './odd-values.ts';
import { everythingIn } from './selections.ts';

const { getNamedType, isLeafType, isNonNullType } = graphql;

/** For a longer hunt: FUZZ_SEED=2 FUZZ_ROUNDS=20 npm test -- fuzz */
const SEED = Number(process.env.FUZZ_SEED ?? 1);
const ROUNDS = Number(process.env.FUZZ_ROUNDS ?? 1);
/** These take away what the others need, so they come last, in this order. */
const ENDINGS = [
  /^(startGame|pause|resume|callTime|advance)/,
  /^(remove|release|merge|revoke|cancel)/,
  /^(leave|abandon|endGame)/,
  /^delete(?!Account)/,
  /^(setSignUps|disable|end\w*Login|signOut|deleteAccount)/,
];
const KIND_OF_INPUT = [
  [/game|replay/i, 'game'],
  [/member|keep|drop|tables/i, 'member'],
  [/card|before/i, 'card'],
  [/deck/i, 'deck'],
  [/season/i, 'season'],
  [/night/i, 'night'],
  [/result/i, 'result'],
  [/invite/i, 'invite'],
  [/webhook/i, 'webhook'],
  [/league/i, 'league'],
  [/key/i, 'key'],
  [/player/i, 'player'],
];

const server = useServer();

async function buildWorld() {
  const [guest, account, admin] = await Promise.all([
    server.guest('Gus'),
    server.account('Ann'),
    newAdmin(server),
  ]);
  const league = await TestLeague.create(account, ['Bo', 'Cy', 'Di']);
  await league.admit(guest);
  await league.admit(admin, { role: 'ORGANISER' });
  const invite = await league.invite();
  const input = { leagueId: league.id, date: '2027-01-15' };
  const night = await mutate(
    account,
    'createNight',
    { 'input: CreateNightInput!': input },
    '{ id code }',
  );
  const memberIds = Object.values(league.ids);
  await mutate(account, 'setAttendance', {
    'nightId: ID!': night.id,
    'memberIds: [ID!]!': memberIds,
    'isPresent: Boolean!': true,
  });
  const deck = await createDeck(account, { visibility: 'PUBLIC', editors: [admin] });
  const [lobby, playing] = [
    await openDistraction([account]),
    await openDistraction([account, guest]),
  ];
  await makeMove(account, playing.id, 'startGame');
  const noPass = await NoPassApiGame.open([account, guest, admin]);
  await noPass.move(account, 'startGame');
  const finished = await playDistraction([account, guest], { input: { leagueId: league.id } });
  const hook = { 'input: CreateWebhookInput!': { leagueId: league.id, url: 'http://club.test/' } };
  const { webhook } = await mutate(account, 'createWebhook', hook, '{ webhook { id } }');
  const things = {
    game: [lobby.id, playing.id, noPass.id, finished.id],
    member: memberIds,
    card: deck.cards.map(({ id }) => id),
    deck: [deck.id],
    season: [(await mutate(account, ...league.seasoning())).id],
    night: [night.id],
    result: [await league.record('Bo Cy Di')],
    invite: [invite.id],
    webhook: [webhook.id],
    league: [league.id],
    player: [guest.id, account.id, admin.id],
    code: [lobby.code, playing.code, invite.code, night.code],
    username: [account.username, admin.username],
  };
  return { callers: [guest, account, admin], things };
}

function knownIn(things) {
  return (name, owner) => {
    if (!name) return Object.values(things).flat();
    const subject = name === 'id' ? owner : /Ids?$|^tables$/.test(name) && name;
    return things[subject ? KIND_OF_INPUT.find(([pattern]) => pattern.test(subject))?.[1] : name];
  };
}

function rootFields() {
  const rank = ({ field }) => ENDINGS.findIndex((pattern) => pattern.test(field.name));
  return ['subscription', 'mutation', 'query']
    .flatMap((kind) =>
      Object.values(schema.getRootType(kind).getFields()).map((field) => ({ kind, field })),
    )
    .sort((a, b) => rank(a) - rank(b));
}

/** A root field with all its arguments as variables, and one field below it with its own, if told. */
function operationFor({ kind, field }, inner) {
  const declare = (args, prefix) =>
    args.map(({ name, type, defaultValue }) => {
      const isOptional = isNonNullType(type) && defaultValue !== undefined;
      return `$${prefix}${name}: ${isOptional ? type.ofType : type}`;
    });
  const pass = (args, prefix) =>
    args.length > 0 ? `(${args.map(({ name }) => `${name}: $${prefix}${name}`)})` : '';
  const variables = [...declare(field.args, ''), ...declare(inner?.args ?? [], 'inner_')];
  const selection = inner
    ? `{ ${inner.name}${pass(inner.args, 'inner_')} ${everythingIn(getNamedType(inner.type), 0)} }`
    : everythingIn(getNamedType(field.type), kind === 'query' ? 1 : 0);
  return `${kind} ${variables.length > 0 ? `(${variables})` : ''} { ${field.name}${pass(field.args, '')} ${selection} }`;
}

function fieldsWithArgumentsBelow({ kind, field }) {
  const type = getNamedType(field.type);
  if (kind !== 'query' || isLeafType(type)) return [];
  return Object.values(type.getFields()).filter(({ args }) => args.length > 0);
}

test(
  'no operation gives an internal error, whatever its arguments and whoever calls',
  async () => {
    const below = seededRandom(SEED);
    const random = () => below(2 ** 30) / 2 ** 30;
    const { callers, things } = await buildWorld();
    const values = new OddValues(random, knownIn(things));
    const replies = [];
    const streams = [];

    const call = async (root, inner, caller, oddness) => {
      const query = operationFor(root, inner);
      const variables = values.inputs(root.field.args, root.field.name, inner ? 0 : oddness);
      for (const [name, value] of Object.entries(
        values.inputs(inner?.args ?? [], inner?.name, oddness),
      ))
        variables[`inner_${name}`] = value;
      const sent = { name: root.field.name, variables };
      if (root.kind === 'subscription')
        return streams.push([sent, caller.subscribe(query, variables)]);
      // An ending may close the socket, and compiling each move for it would take most of the time.
      const bySocket = root.kind === 'query' && random() < 0.5;
      replies.push([sent, await caller.send(query, variables, bySocket ? 'socket' : 'http')]);
      if (/^(signOut|end\w*Login)/.test(root.field.name))
        caller.token = await server.services.tokens.issue(caller.id);
    };

    for (const root of rootFields()) {
      // Each hash of a password takes a quarter of a second.
      const isSlow = root.field.args.some(({ name }) => /password/i.test(name));
      const isCapped = root.kind === 'subscription' || root.field.args.length === 0;
      const chances = isSlow ? [0.5] : [0.6, 0.3, 0.15, 0];
      for (const inner of [null, ...fieldsWithArgumentsBelow(root)]) {
        for (let round = 0; round < (isCapped ? 1 : ROUNDS); round++) {
          for (const oddness of chances) {
            for (const caller of callers) await call(root, inner, caller, oddness);
          }
        }
      }
    }

    for (const [sent, { results }] of streams)
      replies.push(...results.map((result) => [sent, result]));
    const faults = replies.flatMap(([sent, { errors = [] }]) =>
      errors
        .filter(
          ({ extensions, message }) =>
            !ERROR_CODES.includes(extensions?.code) ||
            extensions.code === 'UNAVAILABLE' ||
            message.startsWith('A query may'),
        )
        .map(
          ({ message, path }) =>
            `${sent.name} at ${path}: ${message} ${JSON.stringify(sent.variables).slice(0, 300)}`,
        ),
    );
    expect(faults).toEqual([]);
    expect(server.logLines.filter((line) => JSON.parse(line).level === 'error')).toEqual([]);
    const succeeded = new Set(
      replies.filter(([, { data, errors }]) => data && !errors).map(([{ name }]) => name),
    );
    expect(succeeded.size).toBeGreaterThan(rootFields().length / 2);
  },
  400_000 * ROUNDS,
);
