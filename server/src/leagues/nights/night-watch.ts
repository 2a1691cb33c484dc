import type { Infrastructure } from '../../db/infrastructure.ts';
import { PRESENCE_TOPIC } from '../../engine/runtime/followers.ts';
import { GAME_STATUS_TOPIC, LEFT_LOBBY_TOPIC, type Live } from '../../engine/runtime/live.ts';
import { Channel } from '../../support/channel.ts';
import type { Cancel } from '../../support/clock.ts';
import { LEAGUE_TOPIC } from '../snapshot/cache.ts';
import type { NightState } from './night-state.ts';
import type { SeenNight } from './nights.ts';
import { takesPart } from './own-place.ts';

/** These players may have come to a night. The key lists their ids, joined by commas. */
export const NIGHT_PLAYERS_TOPIC = 'night-players';

/** Wakes one subscriber when their night may have changed, and counts them as connected to it. */
export class NightWatch {
  readonly notices: Channel<null>;
  /** Whose notices wake it. Null while the night is being read, when all of them may matter. */
  private ids: Set<string> | null = null;
  private heardMeanwhile: string[] = [];
  private isWoken = false;
  private isClosed = false;
  private isOrganiser = false;
  private attending: { nightId: string; stop: Cancel } | null = null;

  constructor(
    private readonly parts: Infrastructure & { live: Live },
    private readonly playerId: string | null,
  ) {
    const hear = (keys: string | null): void => this.hear(keys);
    const topics = [LEAGUE_TOPIC, GAME_STATUS_TOPIC, LEFT_LOBBY_TOPIC, NIGHT_PLAYERS_TOPIC];
    const stops = [
      ...topics.map((topic) => parts.bus.on(topic, hear)),
      parts.bus.on(PRESENCE_TOPIC, (keys) => void (this.isOrganiser && hear(keys))),
    ];
    this.notices = new Channel(() => {
      this.isClosed = true;
      for (const stop of stops) stop();
      this.attending?.stop();
    });
    this.wake();
  }

  /** Reads the night, and from then on listens for whatever could change it. */
  async read(
    find: () => Promise<SeenNight | null>,
    stateOf: (night: SeenNight) => Promise<NightState>,
  ): Promise<SeenNight | null> {
    this.isWoken = false;
    this.ids = null;
    const night = await find();
    const nightState = night && (await stateOf(night));
    const { playerId } = this;
    const ids = night ? [night.view.snapshot.league.id, night.it.id] : [];
    const gameIds = nightState?.tables.flatMap(({ game }) => game?.id ?? []) ?? [];
    this.ids = new Set([...ids, ...gameIds, ...(playerId === null ? [] : [playerId])]);
    this.isOrganiser = night?.view.isOrganiser ?? false;
    for (const keys of this.heardMeanwhile.splice(0)) this.hear(keys);
    const isThere =
      nightState && playerId !== null && takesPart(night.view.snapshot, nightState, playerId);
    await this.attend(isThere ? night.it.id : null);
    return night && nightState && { ...night, nightState };
  }

  private async attend(nightId: string | null): Promise<void> {
    if (nightId === (this.attending?.nightId ?? null)) return;
    this.attending?.stop();
    this.attending = null;
    if (nightId === null || this.playerId === null) return;
    const stop = await this.parts.live.attend(nightId, this.playerId);
    if (this.isClosed) stop();
    else this.attending = { nightId, stop };
  }

  private hear(keys: string | null): void {
    if (keys === null) this.wake();
    else if (this.ids === null) this.heardMeanwhile.push(keys);
    else if (keys.split(',').some((id) => this.ids?.has(id))) this.wake();
  }

  /** However many notices come while a message is being made, one more message answers them. */
  private wake(): void {
    if (!this.isWoken) this.notices.push(null);
    this.isWoken = true;
  }
}
