import {
  type Game,
  type GameUpdate,
  type RecallNight,
  RecallNightError,
  type Table,
} from 'recall-night-client';
import type { User } from './chat.ts';
import { RETRY_MS } from './clock.ts';
import type { SavedPlayer, SavedTable } from './memory.ts';
import type { Players } from './players.ts';
import type { Remover, RemoverParts } from './remover.ts';
import { describeCard, messagesFor } from './telling.ts';

/** A chat takes a moment to show a message, and people to look. */
const CHAT_DELAY_MS = 2000;

export interface RelayParts extends RemoverParts {
  readonly key: RecallNight;
  readonly players: Players;
  readonly remover: Remover;
}

/** Tells one channel of its game. The game stands still whenever this does not follow it. */
export class Relay {
  /** Null while the game is not being followed. */
  table: Table | null = null;
  private heldCards = '';
  private reading: Promise<void> = Promise.resolve();
  private cancelRetry = (): void => undefined;
  private isStopped = false;

  constructor(
    readonly saved: SavedTable,
    private readonly parts: RelayParts,
    private readonly onEnd: () => void,
  ) {}

  /** Goes on from the last event that the channel was told. */
  async start(): Promise<void> {
    try {
      const table = await this.parts.key.follow(this.saved.gameId, { after: this.saved.seq });
      if (this.isStopped) return table.close();
      this.table = table;
      this.reading = this.read(table).catch((error: unknown) => this.startAgain(error));
    } catch (error) {
      if (error instanceof RecallNightError && error.code === 'NOT_FOUND') this.onEnd();
      else this.startAgain(error);
    }
  }

  /** Resolves once the message that is on its way has been noted. */
  async stop(): Promise<void> {
    this.isStopped = true;
    this.cancelRetry();
    this.table?.close();
    await this.reading;
  }

  /** While the game is out of reach, whoever has joined it is taken to sit there still. */
  seats(user: User): boolean {
    const playerId = this.saved.players.find(({ id }) => id === user.id)?.playerId;
    const seats = this.table?.game.seats;
    return (
      seats?.some(({ player, hasLeft }) => player.id === playerId && !hasLeft) ??
      playerId !== undefined
    );
  }

  private startAgain(cause: unknown): void {
    this.table = null;
    if (this.isStopped) return;
    this.parts.warn(cause);
    this.cancelRetry = this.parts.clock.after(RETRY_MS, () => this.start());
  }

  private async read(table: Table): Promise<void> {
    for await (const update of table) {
      await this.tell(update);
      await this.showCards(update.game);
      if (update.game.endedAt) return this.onEnd();
    }
    throw new Error('The game can no longer be followed.');
  }

  private async tell(update: GameUpdate): Promise<void> {
    const { chat, memory, remover } = this.parts;
    const place = { channel: this.saved.channel };
    // What piled up in an outage comes at once, so each gets its time after the one before.
    let shownMs = CHAT_DELAY_MS;
    for (const { text, showForMs, seq } of messagesFor(update)) {
      const messageId = await chat.post(place, text);
      this.saved.seq = seq;
      if (showForMs !== null) remover.removeAfter((shownMs += showForMs), place, messageId);
      else memory.save();
    }
  }

  /** Only a player's own view has their card, so it is fetched whenever the cards have moved. */
  private async showCards(game: Game): Promise<void> {
    if (game.__typename !== 'NoPassGame') return;
    const heldCards = JSON.stringify([
      game.holders,
      game.endedAt,
      game.noPassPhase === 'WRITING' && game.seq,
    ]);
    if (heldCards === this.heldCards) return;
    for (const player of this.saved.players) await this.showCard(player);
    this.heldCards = heldCards;
  }

  private async showCard(player: SavedPlayer): Promise<void> {
    const { chat, memory, players, remover, warn } = this.parts;
    try {
      const view = await players.as(player, (client) => client.game(this.saved.gameId));
      const text = view?.__typename === 'NoPassGame' ? describeCard(view) : null;
      if (text === (player.card?.text ?? null)) return;
      const place = { user: player.id };
      if (player.card) remover.removeAfter(0, place, player.card.messageId);
      player.card = undefined;
      if (text !== null) player.card = { text, messageId: await chat.post(place, text) };
      memory.save();
    } catch (error) {
      if (this.isStopped || (error instanceof RecallNightError && error.isTemporary)) throw error;
      // One user who is disabled, or takes no private messages, must not hold up the table.
      warn(error);
    }
  }
}
