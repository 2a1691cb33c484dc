import { Connection, type ConnectionState } from './connection.ts';
import { Feed } from './feed.ts';
import type { Operation, Variables } from './http.ts';
import type { ClientOptions } from './options.ts';
import { PlayerAtTable } from './player-at-table.ts';
import type { Game, LinkCode, Login, Mutation, MutationArguments, Player } from './schema.ts';
import { GameCreators, MUTATIONS, SELECTIONS } from './schema.ts';
import { followSeats } from './seats.ts';
import { openStream, type Stream } from './stream.ts';
import { Table } from './table.ts';

export interface RequestOptions {
  /** Whether to send it again when no answer comes. By default a query is, and a mutation is not. */
  readonly isRepeatable?: boolean;
  /** In place of the client's, as for a large import. */
  readonly timeoutMs?: number;
}

export interface FollowOptions {
  /** The `seq` of the last event seen, or 0 for all. By default, no past events come. */
  readonly after?: number;
  /** Also gives an update, with no events, when someone connects or disconnects. */
  readonly withPresence?: boolean;
}

/** One player's link to a server. */
export class RecallNight extends GameCreators {
  private readonly connection: Connection;
  private readonly options: ClientOptions;
  private readonly keyPlayers = new Set<KeyPlayer>();
  private readonly tables = new WeakMap<Table, PlayerAtTable>();

  constructor(options: ClientOptions) {
    super();
    this.connection = new Connection(options);
    this.options = options;
  }

  /** Keep it, and pass it to a later client to be the same player. */
  get token(): string | null {
    return this.connection.token;
  }

  /** How the games that are being followed are doing. */
  get state(): ConnectionState {
    return this.connection.state;
  }

  /** Returns the way to stop listening. */
  onStateChange(listener: (state: ConnectionState) => void): () => void {
    this.connection.stateListeners.add(listener);
    return () => void this.connection.stateListeners.delete(listener);
  }

  /** The server's time in milliseconds, once a game has been followed. Until then, this device's. */
  now(): number {
    return this.connection.clock.now();
  }

  async signInAsGuest(name: string): Promise<Player> {
    return this.adoptLogin(await this.mutate('signInAsGuest', { name }));
  }

  async signIn(username: string, password: string): Promise<Player> {
    return this.adoptLogin(await this.mutate('signIn', { username, password }));
  }

  /** Makes an account. A guest who calls it keeps their history. */
  async signUp(username: string, password: string, name?: string): Promise<Player> {
    return this.adoptLogin(await this.mutate('signUp', { username, password, name }, false));
  }

  /** For an API key: a client for one of its users, who is the same player every time. It closes with this one. */
  async signInKeyPlayer(externalId: string, name: string): Promise<KeyPlayer> {
    const { token, player } = await this.mutate('signInKeyPlayer', { externalId, name });
    const client = new KeyPlayer({ ...this.options, token }, player);
    this.keyPlayers.add(client);
    client.onStateChange((state) => state === 'closed' && this.keyPlayers.delete(client));
    return client;
  }

  async signOut(): Promise<void> {
    await this.request('mutation signOut { signOut }');
    this.connection.setToken(null);
  }

  /** Null when the token does not work. */
  async viewer(): Promise<Player | null> {
    const query = `query viewer { viewer ${SELECTIONS.Player} }`;
    return (await this.request<{ viewer: Player | null }>(query)).viewer;
  }

  /** Takes a seat. `name` is for this table, where your own is taken. */
  joinGame(code: string, name?: string): Promise<Game> {
    return this.mutate('joinGame', { code, name });
  }

  watchGame(code: string): Promise<Game> {
    return this.mutate('watchGame', { code });
  }

  /** Watches a game that has started or is full, and waits for a seat in its rematch. */
  waitForNextGame(code: string): Promise<Game> {
    return this.mutate('waitForNextGame', { code });
  }

  stopWaitingForNextGame(gameId: string): Promise<Game> {
    return this.mutate('stopWaitingForNextGame', { gameId });
  }

  /** Asks for a seat back from another device. Follow the game to see `mySeat` change. */
  requestSeat(code: string, seat: number): Promise<Game> {
    return this.mutate('requestSeat', { code, seat });
  }

  /** For other settings or another game, create that game with `rematchOf`. */
  rematch(gameId: string): Promise<Game> {
    return this.mutate('rematch', { gameId });
  }

  /** A game as it stands, or null if you may not see it. */
  async game(id: string): Promise<Game | null> {
    const query = `query game($id: ID!) { game(id: $id) ${SELECTIONS.Game} }`;
    return (await this.request<{ game: Game | null }>(query, { id })).game;
  }

  /** The game as a stream, with its moves. */
  async follow(gameId: string, { after, withPresence }: FollowOptions = {}): Promise<Table> {
    return new Table(
      this.connection,
      await Feed.open(this.connection, gameId, after, withPresence),
    );
  }

  /** Your moves at a table that another client follows, so that one socket serves all its players. */
  at(table: Table): PlayerAtTable {
    const player = this.tables.get(table) ?? new PlayerAtTable(this.connection, table);
    this.tables.set(table, player);
    return player;
  }

  /** Each game in which you are given a seat, as by a rematch or a league night, during a drop too. */
  seated(): Stream<Game> {
    return followSeats(this.connection);
  }

  /** Gives a game's rematch once it is open, and ends. */
  rematchOpened(gameId: string): Stream<Game> {
    const query = `subscription rematchOpened($gameId: ID!) {
      game: rematchOpened(gameId: $gameId) ${SELECTIONS.Game} }`;
    const operation = (): Operation => ({ query, variables: { gameId } });
    return openStream(this.connection, operation, (data: { game: Game }) => data.game);
  }

  /** Sends any query or mutation, and returns its `data`. */
  request<Data = unknown>(
    query: string,
    variables?: Variables,
    { isRepeatable = !/\bmutation\b/.test(query), timeoutMs }: RequestOptions = {},
  ): Promise<Data> {
    return this.connection.send({ query, variables }, { isRepeatable, timeoutMs }) as Promise<Data>;
  }

  /** Any other subscription. It starts again after a drop, and misses what was sent meanwhile. */
  subscribe<Data = unknown>(query: string, variables?: Variables): Stream<Data> {
    return openStream(
      this.connection,
      () => ({ query, variables }),
      (data: Data) => data,
    );
  }

  /** Ends every stream and request, so that a program can exit. */
  close(): void {
    this.connection.close();
    for (const client of this.keyPlayers) client.close();
  }

  private adoptLogin({ token, player }: Login): Player {
    this.connection.setToken(token);
    return player;
  }

  protected async mutate<Name extends keyof MutationArguments>(
    name: Name,
    args: MutationArguments[Name],
    isRepeatable = true,
  ): Promise<Mutation[Name]> {
    return (await this.request<Mutation>(MUTATIONS[name], args, { isRepeatable }))[name];
  }
}

/** One of an API key's users. */
export class KeyPlayer extends RecallNight {
  readonly player: Player;

  constructor(options: ClientOptions, player: Player) {
    super(options);
    this.player = player;
  }

  /** A code for this user alone, which they enter on their account page. */
  createLinkCode(): Promise<LinkCode> {
    return this.mutate('createLinkCode', {});
  }

  /** False if no account was linked. */
  async unlinkAccount(): Promise<boolean> {
    const query = 'mutation unlinkAccount { unlinkAccount }';
    return (await this.request<{ unlinkAccount: boolean }>(query)).unlinkAccount;
  }
}
