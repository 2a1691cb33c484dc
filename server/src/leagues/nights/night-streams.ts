import { type Caller, signedIn } from '../../accounts/caller.ts';
import type { Infrastructure } from '../../db/infrastructure.ts';
import type { Live } from '../../engine/runtime/live.ts';
import { mapStream } from '../../support/channel.ts';
import { notFound } from '../../support/refusal.ts';
import { DAY_MS } from '../calendar.ts';
import { latestRound, type NightState, playerIdOf } from './night-state.ts';
import { NightWatch } from './night-watch.ts';
import type { NightAddress, Nights, SeenNight } from './nights.ts';
import { lastActiveAt, takesPart } from './own-place.ts';

export type PhoneStatus = 'NONE' | 'CONNECTED' | 'DISCONNECTED';

export interface OwnNight {
  readonly night: SeenNight | null;
}

/** Far enough back for yesterday in any time zone. */
const LOOK_BACK_MS = 3 * DAY_MS;
const NIGHTS_CONSIDERED = 20;

/** Following a night, and who is connected to it. */
export class NightStreams {
  constructor(
    private readonly nights: Nights,
    private readonly parts: Infrastructure & { live: Live },
  ) {}

  /** The night now and after every change. It ends when the caller can no longer see the night. */
  async follow(caller: Caller | null, address: NightAddress): Promise<AsyncIterable<SeenNight>> {
    const find = (): Promise<SeenNight | null> => this.nights.find(caller, address);
    if (!(await find())) throw notFound('night');
    const watch = new NightWatch(this.parts, caller?.playerId ?? null);
    return mapStream(watch.notices, async () => {
      const night = await watch.read(find, this.stateOf);
      if (!night) await watch.notices.return();
      return night;
    });
  }

  /** `findOwn` now and after every change. Having no night is told once. */
  followOwn(someone: Caller | null): AsyncIterable<OwnNight> {
    const caller = signedIn(someone);
    const watch = new NightWatch(this.parts, caller.playerId);
    let hadNone = false;
    return mapStream(watch.notices, async () => {
      const night = await watch.read(() => this.findOwn(caller), this.stateOf);
      const isNews = night !== null || !hadNone;
      hadNone = night === null;
      return isNews ? { night } : null;
    });
  }

  /** Of the nights that are on and that the caller takes part in, the one that stirred last. */
  async findOwn(caller: Caller | null): Promise<SeenNight | null> {
    if (!caller) return null;
    const now = this.parts.clock.now();
    let own: { night: SeenNight; activeAt: number } | null = null;
    for (const id of await this.candidatesFor(caller.playerId, now)) {
      const night = await this.nights.find(caller, { id });
      if (!night) continue;
      const { snapshot } = night.view;
      const nightState = await this.stateOf(night);
      const activeAt = lastActiveAt(snapshot, night.it, nightState, now);
      if (activeAt === null || !takesPart(snapshot, nightState, caller.playerId)) continue;
      if (!own || activeAt > own.activeAt) own = { night: { ...night, nightState }, activeAt };
    }
    return own?.night ?? null;
  }

  /** For each member present. A phone is connected while it follows the night or its game. */
  async phonesAt(night: SeenNight, nightState: NightState): Promise<Map<string, PhoneStatus>> {
    const { roster } = night.view.snapshot;
    const gameIds = latestRound(nightState).flatMap(({ game }) => game?.id ?? []);
    const presences = await Promise.all(
      [night.it.id, ...gameIds].map((id) => this.parts.live.presenceStore.read(id)),
    );
    const statusOf = (playerId: string | null): PhoneStatus => {
      if (playerId === null) return 'NONE';
      const isConnected = presences.some(({ connectedIds }) => connectedIds.has(playerId));
      return isConnected ? 'CONNECTED' : 'DISCONNECTED';
    };
    const present = new Set(roster.getAll(nightState.attendeeIds));
    return new Map(
      roster.all
        .filter((member) => present.has(member))
        .map((member) => [member.id, statusOf(playerIdOf(roster, nightState, member))]),
    );
  }

  private async candidatesFor(playerId: string, now: number): Promise<string[]> {
    const rows = await this.parts.prisma.$queryRaw<{ id: string }[]>`
      SELECT id FROM (
        SELECT night.id, night.date FROM check_ins JOIN nights night ON night.id = night_id
        WHERE player_id = ${playerId} AND status = 'APPROVED'
        UNION
        SELECT night.id, night.date FROM league_members member JOIN nights night USING (league_id)
        WHERE player_id = ${playerId} AND attendee_ids && (member.aliases || member.id)
      ) own
      WHERE date >= ${new Date(now - LOOK_BACK_MS)}::date
      ORDER BY date, id LIMIT ${NIGHTS_CONSIDERED}`;
    return rows.map(({ id }) => id);
  }

  private readonly stateOf = (night: SeenNight): Promise<NightState> => this.nights.stateOf(night);
}
