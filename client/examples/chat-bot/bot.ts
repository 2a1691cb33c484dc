import { type Game, RecallNight, RecallNightError, type Table } from 'recall-night-client';
import { Leagues } from 'recall-night-client/club';
import { TypingError } from '../terminal/reading.ts';
import type { Chat, Incoming } from './chat.ts';
import { type Clock, systemClock } from './clock.ts';
import { Memory, type SavedTable } from './memory.ts';
import { HOST_MOVES, PLAYER_MOVES, WORDS_TO_REMOVE } from './moves.ts';
import { Players } from './players.ts';
import { Relay, type RelayParts } from './relay.ts';
import { Remover } from './remover.ts';
import { hintFor, phaseOf } from './telling.ts';

export interface BotOptions {
  readonly url: string;
  /** An API key with PLAY_WRITE, and with LEAGUES_READ for the standings. */
  readonly apiKey: string;
  readonly chat: Chat;
  /** Where the bot keeps what it must know after a restart. */
  readonly stateFile: string;
  /** A league of the key's owner, for which every game counts. */
  readonly leagueId?: string;
  readonly clock?: Clock;
  readonly warn?: (error: unknown) => void;
}

const HELP = `!play distraction, or !play no-pass, opens a table in this channel.
!join [NAME] and !leave. !bot [easy|hard] adds a bot, and !start deals.
!pause, !resume, !time for the last turn, and !stop to give up. I tell you the other moves as they come.
!standings shows the league. !link makes your games count for your account, and !unlink ends that.`;

const STANDINGS_SHOWN = 10;
/** In these a pause would give the player time to think. */
const PHASES_OF_RECALL: ReadonlySet<string | null> = new Set(['RECITING', 'PROVING', 'GUESSING']);

/** Hosts one game in each channel, on one socket for them all. */
export class ChatBot {
  private readonly parts: RelayParts;
  private readonly relays = new Map<string, Relay>();

  constructor(private readonly options: BotOptions) {
    const { url, apiKey, chat, stateFile, clock = systemClock, warn = console.error } = options;
    const key = new RecallNight({ url, token: apiKey });
    const base = { chat, clock, warn, memory: new Memory(stateFile) };
    this.parts = { ...base, key, players: new Players(key), remover: new Remover(base) };
  }

  /** Takes up the games of its last run, and obeys the chat until its messages end. */
  async run(): Promise<void> {
    const { chat, key, memory, remover, warn } = this.parts;
    remover.start();
    try {
      if ((await key.viewer()) === null) throw new Error('The server does not take this API key.');
      await Promise.all([...memory.tables].map((saved) => this.relay(saved).start()));
      // One at a time, so that the first to challenge in the chat is the first at the table.
      for await (const message of chat.messages) await this.answer(message).catch(warn);
    } finally {
      const stopping = [...this.relays.values()].map((relay) => relay.stop());
      key.close();
      await Promise.all(stopping);
      remover.stop();
    }
  }

  private async answer(message: Incoming): Promise<void> {
    const [, word, rest = ''] = /^!(\w+)\s*(.*)$/s.exec(message.text.trim()) ?? [];
    if (word === undefined) return;
    const reply = await this.obey(message, word.toLowerCase(), rest).catch((error: unknown) => {
      if (!(error instanceof RecallNightError || error instanceof TypingError)) throw error;
      return `${message.user.name}: ${error.message}`;
    });
    if (reply) await this.parts.chat.post(message.place, reply);
  }

  /** Gives the reply, if one is needed beside the game's own events. Another bot's command gets none. */
  private async obey(message: Incoming, word: string, rest: string): Promise<string | void> {
    if (WORDS_TO_REMOVE.has(word)) this.parts.remover.removeAfter(0, message.place, message.id);
    if (PLAYER_MOVES.has(word) || HOST_MOVES.has(word)) return this.move(message, word, rest);
    switch (word) {
      case 'play':
        return this.open(message, rest);
      case 'join':
        return this.join(message, rest);
      case 'link':
        return this.link(message);
      case 'unlink':
        return this.unlink(message);
      case 'standings':
        return this.standings();
      case 'help': {
        const game = this.relayFor(message)?.table?.game;
        return [HELP, game && hintFor(game)].filter(Boolean).join('\n');
      }
    }
  }

  private relay(saved: SavedTable): Relay {
    const relay = new Relay(saved, this.parts, () => this.forget(saved));
    this.relays.set(saved.channel, relay);
    return relay;
  }

  private forget(saved: SavedTable): void {
    this.relays.delete(saved.channel);
    this.parts.memory.tables.delete(saved);
    this.parts.memory.save();
  }

  /** The channel's game, or for a private message the newest in which its sender sits. */
  private relayFor({ place, user }: Incoming): Relay | undefined {
    if ('channel' in place) return this.relays.get(place.channel);
    return [...this.relays.values()].findLast((relay) => relay.seats(user));
  }

  private tableFor(message: Incoming): { table: Table; saved: SavedTable } {
    const relay = this.relayFor(message);
    if (!relay || relay.isOver)
      throw new TypingError('There is no game here. Open one with !play.');
    if (!relay.table) throw new TypingError('The game is out of reach. Try again in a moment.');
    return { table: relay.table, saved: relay.saved };
  }

  private async open(message: Incoming, kind: string): Promise<void> {
    const { place } = message;
    if (!('channel' in place)) throw new TypingError('Open a game in a channel.');
    const previous = this.relays.get(place.channel);
    if (previous && !previous.isOver) throw new TypingError('This channel has a game already.');
    const game = await this.create(kind, message.id);
    // The message was delivered again, long after its game.
    if (game.endedAt) return;
    if (previous) {
      await previous.stop();
      this.forget(previous.saved);
    }
    const saved = { channel: place.channel, gameId: game.id, players: [], seq: 0 };
    this.parts.memory.tables.add(saved);
    this.parts.memory.save();
    await this.relay(saved).start();
    await this.join(message, '');
  }

  private create(kind: string, key: string): Promise<Game> {
    const input = { key, takeSeat: false, pauseWithoutHost: true, leagueId: this.options.leagueId };
    // Typing takes longer than speaking.
    if (/^distraction$/i.test(kind))
      return this.parts.key.createDistractionGame({ ...input, challengeSeconds: 10 });
    if (/^no.?pass$/i.test(kind))
      return this.parts.key.createNoPassGame({ ...input, guessSeconds: 25 });
    throw new TypingError('Type !play distraction, or !play no-pass.');
  }

  private async join(message: Incoming, name: string): Promise<void> {
    const { table, saved } = this.tableFor(message);
    const { user } = message;
    await this.parts.players.as(user, (me) => {
      // Noted first: a crash after the joining must not leave a player whom the bot does not know.
      if (!saved.players.some(({ id }) => id === user.id))
        saved.players.push({ id: user.id, name: user.name, playerId: me.player.id });
      this.parts.memory.save();
      return me.joinGame(table.game.code ?? '', name || undefined);
    });
  }

  private async move(message: Incoming, word: string, rest: string): Promise<void> {
    const { table } = this.tableFor(message);
    if (word === 'write' && 'channel' in message.place)
      throw new TypingError('Your card is a secret, so send it to me in private.');
    const options = { key: message.id };
    await this.parts.players.as(message.user, async (me) => {
      const playerMove = PLAYER_MOVES.get(word);
      if (playerMove) return playerMove(me.at(table), { rest, game: table.game, options });
      checkMayControl(await me.game(table.game.id), word, table.game);
      return HOST_MOVES.get(word)?.(table, { rest, game: table.game, options });
    });
  }

  private async link({ user }: Incoming): Promise<void> {
    const { code } = await this.parts.players.as(user, (me) => me.createLinkCode());
    const { serverInfo } = await this.parts.key.request<{
      serverInfo: { publicUrl: string | null };
    }>('{ serverInfo { publicUrl } }');
    const page = new URL('/account/?tab=chat', serverInfo.publicUrl ?? this.options.url).href;
    const text = `Your code is ${code}. Show it to nobody. Within 10 minutes, enter it at ${page}#${code}`;
    await this.parts.chat.post({ user: user.id }, text);
  }

  private async unlink({ user }: Incoming): Promise<string> {
    const wasLinked = await this.parts.players.as(user, (me) => me.unlinkAccount());
    return `${user.name}: ${wasLinked ? 'Your account is unlinked.' : 'No account is linked.'}`;
  }

  private async standings(): Promise<string> {
    const { leagueId: id } = this.options;
    const league = id && (await new Leagues(this.parts.key).league({ id }, { standings: true }));
    if (!league) return 'These games count for no league.';
    const lines = league.standings
      .slice(0, STANDINGS_SHOWN)
      .map(({ rank, member, points }) => `${rank}. ${member.name}, ${points}`);
    return [lines.length > 0 ? league.name : `${league.name} has no results yet.`, ...lines].join(
      '\n',
    );
  }
}

/** The server sees only the bot use the host's controls, so the bot checks who asked. */
function checkMayControl(own: Game | null, word: string, { seats }: Game): void {
  // Or a table that everyone has left would block its channel for a day.
  if (word === 'stop' && seats.every((seat) => seat.hasLeft || seat.botStrength)) return;
  if (own?.entry !== 'SEATED') throw new TypingError('Only the players can do that.');
  const isAwaited = own.waitingFor.some((seat) => seat === own.mySeat);
  if (word === 'pause' && isAwaited && PHASES_OF_RECALL.has(phaseOf(own)))
    throw new TypingError('You cannot pause while you are the one who must remember.');
}
