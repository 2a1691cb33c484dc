import { type Caller, signedIn } from '../accounts/caller.ts';
import { isUniqueViolation } from '../db/errors.ts';
import type { Game } from '../db/generated/client.ts';
import type { Infrastructure } from '../db/infrastructure.ts';
import { runStatement, statement } from '../db/prepared.ts';
import type { NewGame } from '../engine/rules/lobby.ts';
import type { Person, TableSettings } from '../engine/rules/types.ts';
import type { GameView } from '../engine/rules/view.ts';
import { withFamilyNames } from '../engine/runtime/family-setting.ts';
import type { Live } from '../engine/runtime/live.ts';
import type { Origin } from '../engine/runtime/log-store.ts';
import { Channel, mapStream } from '../support/channel.ts';
import { hashOfArguments, newId, sha256 } from '../support/ids.ts';
import { badInput, Refusal } from '../support/refusal.ts';
import { refuseSwearing } from '../support/swearing.ts';
import { readTypedCode } from '../support/typed-codes.ts';
import type { CarriedRights } from './carried-rights.ts';
import { checkRetryKey, type Games, type MoveAddress, type SeenUpdate } from './games.ts';
import { findGivenSeats } from './given-seats.ts';
import { newJoinCode } from './join-code.ts';
import type { LeagueAccess } from './league-access.ts';
import { NextGameQueue } from './next-game-queue.ts';
import { type PlayableGame, pluginOf, type PropSources } from './playable-game.ts';
import { Rematches } from './rematches.ts';

const CODE_TRIES = 5;
/** Every game has these. They are stored only when given. */
const OPTIONAL_SETTINGS: readonly string[] = ['family', 'pauseWithoutHost'];

const FIND_BY_ORIGIN = statement(
  'SELECT id, creation_hash AS "creationHash" FROM games WHERE creation_key = $1 OR rematch_of_id = $2',
);

/** Beside these, it holds the game's settings. Those that are null or left out have their default. */
export interface LobbyOptions {
  readonly key?: string | null;
  readonly leagueId?: string | null;
  readonly rematchOf?: string | null;
  readonly takeSeat: boolean;
}

export interface LobbyParts extends Infrastructure, PropSources {
  readonly plugins: readonly PlayableGame[];
  readonly live: Live;
  readonly games: Games;
  readonly leagueAccess: LeagueAccess;
  readonly rights: CarriedRights;
}

/** One topic for each player. The key is the game's id. */
function seatedTopic(playerId: string): string {
  return `seated:${playerId}`;
}

/** The ways into a game. */
export class Lobbies {
  readonly queue: NextGameQueue;
  readonly rematches: Rematches;
  /** Set by leagues, which may seat or refuse someone at the lobby that has this creation key. */
  beforeLeagueJoin?: (caller: Caller, creationKey: string) => Promise<void>;

  constructor(private readonly parts: LobbyParts) {
    this.queue = new NextGameQueue(parts);
    this.rematches = new Rematches(parts, this);
  }

  async open(someone: Caller | null, kind: string, options: LobbyOptions): Promise<GameView> {
    const caller = signedIn(someone);
    const { key, leagueId = null, rematchOf = null, takeSeat } = options;
    checkRetryKey(key);
    if (rematchOf !== null) {
      const settings = await this.settingsFor(caller, kind, options);
      return this.rematches.openChanged(caller, rematchOf, { kind, settings }, leagueId);
    }
    if (leagueId !== null) await this.parts.leagueAccess.checkMayOpenGame(leagueId, caller);
    const settings = await this.settingsFor(caller, kind, options);
    if (settings.family) refuseSwearing(caller.name, 'name');
    const host = { playerId: caller.playerId, name: caller.name };
    const sitters = takeSeat ? [{ ...host, bot: null, memberId: null }] : [];
    const creationHash = hashOfArguments({ kind, settings, key, leagueId, takeSeat });
    const origin = key ? { creationKey: sha256(`${caller.playerId} ${key}`), creationHash } : {};
    const lobby = { leagueId, settings, host, sitters };
    const { gameId } = await this.createOnce(kind, lobby, origin);
    return this.parts.games.get(caller, gameId);
  }

  /** Picks the game's settings out of `given`, and refuses what is out of range or not the caller's. */
  async settingsFor(caller: Caller, kind: string, given: object): Promise<TableSettings> {
    const plugin = pluginOf(this.parts.plugins, kind);
    const chosen = Object.entries(given).filter(
      ([name, value]) =>
        (OPTIONAL_SETTINGS.includes(name) || name in plugin.defaultSettings) && value != null,
    );
    const settings = { ...plugin.defaultSettings, ...Object.fromEntries(chosen) };
    plugin.rules.checkSettings(settings);
    await plugin.checkRights?.(caller, settings, this.parts);
    return settings;
  }

  /** Opens a lobby under a free code, or finds the one that was opened with this origin. */
  async createOnce(
    kind: string,
    lobby: Omit<NewGame, 'id' | 'code'>,
    origin: Origin,
    watcherIds: readonly string[] = [],
  ): Promise<{ gameId: string; isNew: boolean }> {
    for (let tries = 1; ; tries++) {
      const existingId = await this.findByOrigin(origin);
      if (existingId !== null) return { gameId: existingId, isNew: false };
      const game = { ...withFamilyNames(lobby), id: newId(), code: newJoinCode(this.parts.random) };
      try {
        await this.parts.live.create(kind, game, origin, watcherIds);
        return { gameId: game.id, isNew: true };
      } catch (error) {
        if (!isUniqueViolation(error) || tries === CODE_TRIES) throw error;
      }
    }
  }

  async join(someone: Caller | null, code: string, name: string | null): Promise<GameView> {
    const caller = signedIn(someone);
    const { id, status, leagueId, creationKey } = await this.findByCode(code);
    if (status === 'LOBBY' && leagueId !== null && creationKey !== null)
      await this.beforeLeagueJoin?.(caller, creationKey);
    const actor = {
      playerId: caller.playerId,
      name: caller.name,
      isOrganiser: false,
      isLetIn: true,
    };
    const move = { name: 'JOIN', tableName: name ?? caller.name };
    await this.parts.live.move(id, { actor, move });
    return this.parts.games.get(caller, id);
  }

  /** Seats someone who has no code, as at a game night, and tells them so. */
  async giveSeat(gameId: string, person: Person, memberId: string): Promise<void> {
    const act = { name: 'SEAT_PLAYER', person, memberId } as const;
    await this.parts.live.move(gameId, { actor: 'SERVICE', act });
    this.announceSeats(gameId, [person]);
  }

  async watch(someone: Caller | null, code: string): Promise<GameView> {
    const caller = signedIn(someone);
    const { id: gameId, createdAt } = await this.findByCode(code);
    const { playerId } = caller;
    await this.parts.prisma.participant.upsert({
      where: { gameId_playerId: { gameId, playerId } },
      create: { gameId, playerId, hasSeat: false, isWatcher: true, gameCreatedAt: createdAt },
      update: { isWatcher: true },
    });
    return this.parts.games.get(caller, gameId);
  }

  async waitForNext(someone: Caller | null, code: string): Promise<GameView> {
    const caller = signedIn(someone);
    return this.queue.enter(caller, (await this.watch(caller, code)).id);
  }

  async requestSeat(someone: Caller | null, code: string, seat: number): Promise<GameView> {
    const caller = signedIn(someone);
    const { id: gameId } = await this.watch(caller, code);
    const move = { name: 'REQUEST_SEAT', tableName: caller.name, seat };
    return (await this.parts.games.move(caller, { gameId }, move)).game;
  }

  async answerSeatRequest(
    caller: Caller | null,
    address: MoveAddress,
    playerId: string,
    approve: boolean,
  ): Promise<SeenUpdate> {
    const move = { name: 'ANSWER_SEAT_REQUEST', playerId, approve };
    const update = await this.parts.games.move(caller, address, move);
    if (approve) this.announceSeats(address.gameId, [{ playerId }]);
    return update;
  }

  announceSeats(gameId: string, people: readonly Pick<Person, 'playerId'>[]): void {
    for (const { playerId } of people) this.parts.bus.publish(seatedTopic(playerId), gameId);
  }

  /** With `withinMs`, it begins with the seats given in that time, except in `knownIds`. */
  followSeats(
    someone: Caller | null,
    withinMs: number | null,
    knownIds: readonly string[],
  ): AsyncIterable<GameView> {
    const caller = signedIn(someone);
    const { bus, clock, games, prisma } = this.parts;
    if (withinMs !== null && withinMs < 0)
      throw badInput('withinMs', 'withinMs cannot be negative.');
    // Null stands for notices that may have been missed.
    const gameIds: Channel<string | null> = new Channel(
      bus.on(seatedTopic(caller.playerId), (gameId) => gameIds.push(gameId)),
    );
    if (withinMs !== null) gameIds.push(null);
    const since = clock.now() - (withinMs ?? 0);
    const told = new Set(knownIds);
    return mapStream(gameIds, async (gameId) => {
      if (gameId === null) {
        const missed = await findGivenSeats(prisma, caller.playerId, since);
        for (const id of missed) if (!told.has(id)) gameIds.push(id);
        for (const id of missed) told.add(id);
        return null;
      }
      told.add(gameId);
      return games.find(caller, gameId);
    });
  }

  private async findByCode(
    code: string,
  ): Promise<Pick<Game, 'id' | 'status' | 'createdAt' | 'leagueId' | 'creationKey'>> {
    const game = await this.parts.prisma.game.findUnique({
      where: { code: readTypedCode(code) },
      select: { id: true, status: true, createdAt: true, leagueId: true, creationKey: true },
    });
    if (!game) throw new Refusal('NOT_FOUND', 'No open game has that code.', { field: 'code' });
    return game;
  }

  private async findByOrigin({
    creationKey,
    creationHash,
    rematchOfId,
  }: Origin): Promise<string | null> {
    if (!creationKey && !rematchOfId) return null;
    const [game] = await runStatement<Pick<Game, 'id' | 'creationHash'>>(
      this.parts.database,
      FIND_BY_ORIGIN,
      [creationKey, rematchOfId],
    );
    if (game && creationKey && game.creationHash !== creationHash) {
      throw new Refusal('CONFLICT', 'That key was used to open another game.', { field: 'key' });
    }
    return game?.id ?? null;
  }
}
