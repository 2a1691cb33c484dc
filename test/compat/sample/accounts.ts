import { keyPlayer, newAdmin, newKey } from '../../support/accounts.ts';
import { PASSWORD } from '../../support/client.ts';
import { createDeck } from '../../support/decks.ts';
import { send } from './send.ts';

const LINKED = '{ id name keyName keyOwnerName linkedAt }';
const ACCOUNT = `query ($deckId: ID!, $code: String!) {
  linkedPlayers ${LINKED} playerToLink(code: $code) ${LINKED}
  logins { nodes { device isCurrent } }
  deck(id: $deckId) { visibility versions { nodes { version name } } }
}`;
const SITE = `query ($secret: String!) {
  usernameToReset(secret: $secret) serverInfo { areSignUpsOpen }
  deckReports { nodes { id reason createdAt deck { name } reporter { name } } }
}`;

/** Linked players, a published deck and what an admin does. It closes sign-ups, so it comes last. */
export async function stageAccounts(server) {
  const admin = await newAdmin(server);
  const [lea, max] = [await server.account('Lea'), await server.account('Max')];
  await send(lea, 'signIn', { username: lea.username, password: PASSWORD, device: 'Tablet' });

  const key = await newKey(server, max);
  const codeFor = async (externalId, name) =>
    (await send(await keyPlayer(server, key, externalId, name), 'createLinkCode', {}, '{ code }'))
      .code;
  await send(lea, 'linkKeyPlayer', { code: await codeFor('chat-1', 'Lea in chat') });
  const code = await codeFor('chat-2', 'Not yet linked');

  const { id: deckId } = await createDeck(lea, { visibility: 'PUBLIC' });
  await send(lea, 'nameDeckVersion', { deckId, version: 1, name: 'As first played' });
  await send(max, 'reportDeck', { deckId, reason: 'Copied from a book' });

  const { secret } = await send(admin, 'createPasswordReset', { playerId: max.id }, '{ secret }');
  await send(admin, 'setSignUpsOpen', { isOpen: false });

  async function readBack(check) {
    await check(lea, ACCOUNT, { deckId, code });
    await check(admin, SITE, { secret });
  }

  return { people: { admin, lea }, readBack };
}
