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
/** Not for ever, as each wait takes one of the socket's 100 subscriptions. */
const REMATCH_WAIT_MS = 60 * 60 * 1000;

export interface RelayParts extends RemoverParts {
  readonly key: RecallNight;
  readonly players: Players;
  readonly remover: Remover;
}

/** Tells one channel of its game, and of any rematch. A game stands still whenever this does not follow it. */
export class Relay {
  /** Null while the game is not being followed. */
  table: Table | null = null;
  private heldCards = '';
  private reading: Promise<void> = Promise.resolve();
  /** Ends the wait for another try, or for a rematch. */
  private cancelWait = (): void => undefined;
  private isStopped = false;

  constructor(
    readonly saved: SavedTable,
    private readonly parts: RelayParts,
    private readonly onEnd: () => void,
  ) {}

  get isOver(): boolean {
    return this.saved.rematchUntil !== undefined;
  }

  /** Goes on from the last event that the channel was told. */
  async start(): Promise<void> {
    if (this.isOver) return this.run(this.awaitRematch());
    try {
      const table = await this.parts.key.follow(this.saved.gameId, { after: this.saved.seq });
      if (this.isStopped) return table.close();
      this.table = table;
      this.run(this.read(table));
    } catch (error) {
      this.recover(error);
    }
  }

  /** Resolves once the message that is on its way has been noted. */
  async stop(): Promise<void> {
    this.isStopped = true;
    this.cancelWait();
    this.table?.close();
    await this.reading;
  }

  /** While the game is out of reach, whoever has joined it is taken to sit there still. */
  seats(user: User): boolean {
    if (this.isOver) return false;
    const playerId = this.saved.players.find(({ id }) => id === user.id)?.playerId;
    const seats = this.table?.game.seats;
    return (
      seats?.some(({ player, hasLeft }) => player.id === playerId && !hasLeft) ??
      playerId !== undefined
    );
  }

  private run(reading: Promise<void>): void {
    this.reading = reading.catch((error: unknown) => this.recover(error));
  }

  private recover(cause: unknown): void {
    this.table = null;
    if (this.isStopped) return;
    if (cause instanceof RecallNightError && cause.code === 'NOT_FOUND') return this.onEnd();
    this.parts.warn(cause);
    this.cancelWait = this.parts.clock.after(RETRY_MS, () => this.start());
  }

  private async read(table: Table): Promise<void> {
    for await (const update of table) {
      await this.tell(update);
      await this.showCards(update.game);
      if (!update.game.endedAt) continue;
      this.table = null;
      this.saved.rematchUntil = this.parts.clock.now() + REMATCH_WAIT_MS;
      this.parts.memory.save();
      return this.awaitRematch();
    }
    throw new Error('The game can no longer be followed.');
  }

  /** Someone who plays by phone can open one. It seats the chat's players too, with the bot as host. */
  private async awaitRematch(): Promise<void> {
    if (this.isStopped) return;
    const { key, clock, memory } = this.parts;
    const rematches = key.rematchOpened(this.saved.gameId);
    const cancelTimer = clock.after((this.saved.rematchUntil ?? 0) - clock.now(), () =>
      Promise.resolve(rematches.close()),
    );
    this.cancelWait = () => rematches.close();
    const next = await rematches[Symbol.asyncIterator]().next().finally(cancelTimer);
    rematches.close();
    if (this.isStopped) return;
    if (next.done) return this.onEnd();
    Object.assign(this.saved, { gameId: next.value.id, seq: 0, rematchUntil: undefined });
    this.heldCards = '';
    memory.save();
    await this.start();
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
