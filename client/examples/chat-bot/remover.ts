import type { Chat, Place } from './chat.ts';
import { type Clock, RETRY_MS } from './clock.ts';
import type { Memory, Removal } from './memory.ts';

export interface RemoverParts {
  readonly chat: Chat;
  readonly memory: Memory;
  readonly clock: Clock;
  readonly warn: (error: unknown) => void;
}

/** Takes messages away on time, also across a restart, so that the chat is no crib sheet. */
export class Remover {
  private readonly timers = new Map<Removal, () => void>();
  private isStopped = false;

  constructor(private readonly parts: RemoverParts) {}

  start(): void {
    const { memory, clock } = this.parts;
    for (const removal of memory.removals) this.setTimer(removal, removal.at - clock.now());
  }

  stop(): void {
    this.isStopped = true;
    for (const cancel of this.timers.values()) cancel();
  }

  removeAfter(ms: number, place: Place, messageId: string): void {
    const { memory, clock } = this.parts;
    const removal = { place, messageId, at: clock.now() + ms };
    memory.removals.add(removal);
    memory.save();
    this.setTimer(removal, ms);
  }

  private setTimer(removal: Removal, ms: number): void {
    if (!this.isStopped)
      this.timers.set(
        removal,
        this.parts.clock.after(ms, () => this.remove(removal)),
      );
  }

  private async remove(removal: Removal): Promise<void> {
    const { chat, memory, warn } = this.parts;
    this.timers.delete(removal);
    try {
      await chat.remove(removal.place, removal.messageId);
      memory.removals.delete(removal);
      memory.save();
    } catch (error) {
      warn(error);
      this.setTimer(removal, RETRY_MS);
    }
  }
}
