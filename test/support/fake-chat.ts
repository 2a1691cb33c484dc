import { EventEmitter, on, once } from 'node:events';

/** A chat with one channel, for the example bot. It outlasts the bot, as a real one does. */
export class FakeChat {
  /** Every message, of users and of the bot. */
  all = [];
  isDown = false;
  changes = new EventEmitter();
  read = 0;
  name = crypto.randomUUID();

  /** What a newly started bot reads, until `hangUp`. */
  get messages() {
    return this.listen();
  }

  async *listen() {
    const incoming = on(this.changes, 'said', { close: ['hang-up'] });
    this.changes.emit('listening');
    for await (const [message, handled] of incoming) {
      yield message;
      handled();
    }
  }

  hangUp() {
    this.changes.emit('hang-up');
  }

  async post(place, text) {
    if (this.isDown) throw new Error('The chat is down.');
    return this.add({ place, text, isBots: true }).id;
  }

  async remove(_place, id) {
    if (this.isDown) throw new Error('The chat is down.');
    this.all.find((message) => message.id === id).isRemoved = true;
  }

  add(message) {
    this.all.push({ ...message, id: `${this.name}-${this.all.length}` });
    this.changes.emit('added');
    return this.all.at(-1);
  }

  /** Resolves with the message once the bot has dealt with it. */
  say(name, text, place = { channel: 'games' }) {
    return this.deliver(this.add({ place, text, user: { id: name, name } }));
  }

  whisper(name, text) {
    return this.say(name, text, { user: name });
  }

  deliver(message) {
    return new Promise((resolve) => this.changes.emit('said', message, () => resolve(message)));
  }

  /** Reads on to the bot's next message in the channel that matches, and gives the match. */
  async sees(pattern) {
    for (;;) {
      if (this.read === this.all.length) await once(this.changes, 'added');
      const { text, isBots, place } = this.all[this.read++];
      const match = isBots && place.channel && pattern.exec(text);
      if (match) return match;
    }
  }

  /** The texts that still stand in the channel, or in one user's private conversation. */
  shown(user) {
    const standing = this.all.filter(({ place, isRemoved }) => place.user === user && !isRemoved);
    return standing.map(({ text }) => text).join('\n');
  }

  get posted() {
    return this.all.filter(({ isBots, place }) => isBots && place.channel).map(({ text }) => text);
  }
}
