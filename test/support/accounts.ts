const { Operator } = await globalThis.importBuilt('admin/operator.js');

export const ALL_SCOPES = ['PLAY_WRITE', 'DECKS_WRITE', 'LEAGUES_WRITE'];

export async function newAdmin(server, name = 'Admin') {
  const admin = await server.account(name);
  await new Operator(server.services).setAdmin(admin.username, true);
  return admin;
}

/** A client that sends a new API key of the owner's. `keyId` is the key's id. */
export async function newKey(server, owner, scopes = ALL_SCOPES) {
  const { createApiKey } = await owner.request(
    `mutation ($scopes: [ApiScope!]!) {
      createApiKey(name: "Chat bot", scopes: $scopes) { secret apiKey { id } }
    }`,
    { scopes },
  );
  const client = server.client({ token: createApiKey.secret, player: owner.player });
  return Object.assign(client, { keyId: createApiKey.apiKey.id });
}

export const SIGN_IN_KEY_PLAYER = `mutation ($externalId: String!, $name: String!) {
  signInKeyPlayer(externalId: $externalId, name: $name) { token player { id name isGuest } }
}`;

export async function keyPlayer(server, key, externalId, name = 'Chatter') {
  const { signInKeyPlayer } = await key.request(SIGN_IN_KEY_PLAYER, { externalId, name });
  return server.client(signInKeyPlayer);
}

export async function viewerId(client, transport) {
  return (await client.request('{ viewer { id } }', {}, transport)).viewer?.id ?? null;
}

/** Opens a subscription that stays silent, and waits until the server has it. */
export async function listen(client) {
  const stream = client.subscribe('subscription { seated { id } }');
  await viewerId(client, 'socket');
  return stream;
}

export const TOKEN_ENDED = { closeCode: 4403 };

/** The names of the tables in which any row holds this text. */
export async function tablesHolding(server, text) {
  const { pool } = server.services.database;
  const tables = await pool.query(
    'SELECT tablename FROM pg_tables WHERE schemaname = current_schema()',
  );
  const holding = [];
  for (const { tablename } of tables.rows) {
    const sql = `SELECT FROM "${tablename}" AS stored WHERE strpos(lower(stored::text), lower($1)) > 0`;
    if ((await pool.query(sql, [text])).rowCount > 0) holding.push(tablename);
  }
  return holding.sort();
}
