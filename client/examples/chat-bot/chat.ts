/** A channel, or the bot's private conversation with one user. */
export type Place = { readonly channel: string } | { readonly user: string };

export interface User {
  /** The chat's own id, which stays the same when the name changes. */
  readonly id: string;
  readonly name: string;
}

export interface Incoming {
  /** Unique in the whole chat. A move that is delivered twice under one id is made once. */
  readonly id: string;
  readonly place: Place;
  readonly user: User;
  readonly text: string;
}

/** All that the bot needs of Discord, Slack, Matrix or any other chat. */
export interface Chat {
  /** What users write, in order, without the bot's own messages. */
  readonly messages: AsyncIterable<Incoming>;
  /** Gives the message's id. The text holds users' words: send it with no markup and no mentions. */
  post(place: Place, text: string): Promise<string>;
  /** Throws only if trying again could help, so not for a message that is gone or cannot be removed. */
  remove(place: Place, messageId: string): Promise<void>;
}
