import type { Connection } from './connection.ts';
import { newKey } from './keys.ts';
import type { MoveOptions } from './options.ts';
import { type Game, type GameUpdate, type MoveMethod, Moves, MUTATIONS } from './schema.ts';

/** Sends one player's moves in one game, each with a key and, where it matters, a step. */
export abstract class Mover extends Moves {
  private readonly inFlight = new Map<string, Promise<GameUpdate>>();
  protected readonly connection: Connection;

  constructor(connection: Connection) {
    super();
    this.connection = connection;
  }

  /** The game as the player last saw it. */
  protected abstract get lastSeen(): Pick<Game, 'id' | 'step'>;

  protected abstract takeReply(update: GameUpdate): void;

  protected async send(
    name: MoveMethod,
    args: object,
    { key = newKey(), step = null, deadline }: MoveOptions = {},
  ): Promise<GameUpdate> {
    const variables = { ...args, move: { gameId: this.lastSeen.id, key, step, deadline } };
    const data = await this.connection.send(
      { query: MUTATIONS[name], variables },
      { isRepeatable: true, prefersSocket: true },
    );
    const update = (data as Record<MoveMethod, GameUpdate>)[name];
    this.connection.clock.observe(update.serverTime);
    this.takeReply(update);
    return update;
  }

  /** The same move again, while the first is on its way, is a double tap and shares its reply. */
  protected play(
    name: MoveMethod,
    args: object,
    { key, step = this.lastSeen.step, deadline }: MoveOptions = {},
  ): Promise<GameUpdate> {
    const signature = JSON.stringify([name, args, key, step, deadline]);
    const reply =
      this.inFlight.get(signature) ??
      this.send(name, args, { key, step, deadline }).finally(() => this.inFlight.delete(signature));
    this.inFlight.set(signature, reply);
    return reply;
  }
}
