import { afterEach } from '@jest/globals';
import { FlakyNetwork } from './flaky-network.ts';
import { button, heading, press, recordStage, stage } from './play.ts';

/** Longer than any timer, and than it takes for a deadline to count as missed in an outage. */
const AGES_MS = 1_000_000;

/** A player's browser, with a network and a clock of its own. */
class Phone {
  isCutOff = false;

  constructor(parts) {
    Object.assign(this, parts);
  }

  get sign() {
    return this.page.getByText('Reconnecting…');
  }

  async cutOff() {
    this.isCutOff = true;
    this.network.goDown();
    await this.sign.waitFor();
  }

  async reconnect() {
    if (!this.isCutOff) return;
    this.isCutOff = false;
    this.network.comeBack();
    await this.page.evaluate(() => dispatchEvent(new Event('online')));
    await this.sign.waitFor({ state: 'hidden' });
  }

  untilAnswered() {
    return this.page.getByText('Sending…').waitFor({ state: 'detached' });
  }

  async reload() {
    await this.page.reload();
    await button(this.page, 'Game menu').waitFor();
  }

  /** Waits until a pile of this size is on show, and reads its top card. */
  async topCard(size) {
    const table = stage(this.page).filter({
      hasText: new RegExp(`(?<!\\d\\d)${size} cards?(?! at)`),
    });
    return Number((await table.getByRole('img').getAttribute('aria-label')).at(-1));
  }

  press(name) {
    return press(this.page, name);
  }

  /** Types into a line of the card, or into a guess. */
  type(part, text, line = 0) {
    return this.page.getByLabel(part).nth(line).fill(text);
  }
}

/** A running game: a host with no seat and no screen, and a phone for each player. */
class Room {
  constructor(parts) {
    Object.assign(this, parts);
  }

  async hostMove(name) {
    await this.host.request(
      `mutation ($id: ID!) { ${name}(move: { gameId: $id }) { serverTime } }`,
      { id: this.id },
    );
  }

  state() {
    return this.server.services.live.read(this.id);
  }

  /** As stored, secrets and all. */
  async log() {
    const moves = await this.server.services.database.prisma.move.findMany({
      where: { gameId: this.id },
      orderBy: { seq: 'asc' },
    });
    return moves.flatMap((move) => move.events);
  }

  catchUp() {
    return Promise.all(this.phones.map((phone) => phone.reconnect()));
  }

  async letAgesPass() {
    this.server.clock.jump(AGES_MS);
    await Promise.all(
      this.phones.map(async ({ page }) => {
        // A leap would skip what is waiting to be shown.
        while (await page.locator('[data-moment]').count()) await page.clock.runFor(1000);
        await page.clock.fastForward(AGES_MS);
      }),
    );
  }

  /** The phone drops out, so it never hears that the game is paused until after its deadline. */
  async pauseWithout(phone) {
    await phone.cutOff();
    await this.hostMove('pauseGame');
    const others = this.phones.filter(({ isCutOff }) => !isCutOff);
    await Promise.all(others.map(({ page }) => heading(page, 'Paused')));
    await this.letAgesPass();
    await this.hostMove('resumeGame');
    await phone.reconnect();
  }

  /** The server is down across every deadline. */
  async restart() {
    // A request that reached the stopping server would get a 503, which Chromium logs as an error.
    let isStopping = true;
    for (const { network } of this.phones)
      network.losesSent = (bytes) => isStopping && bytes.includes('POST /');
    await this.server.restart(async () => {
      await Promise.all(this.phones.map((phone) => phone.cutOff()));
      isStopping = false;
      await this.letAgesPass();
    });
    await this.server.clock.advance(1000);
    await this.catchUp();
  }
}

/** Gives a function that starts a game for Mia and Ben. `kind` is as in `create<kind>Game`. */
export function useRooms(server, browser) {
  const networks = [];
  afterEach(() => Promise.all(networks.splice(0).map((network) => network.stop())));

  async function openPhone(id, player, seat) {
    const network = await new FlakyNetwork().start(server.url);
    networks.push(network);
    const device = { as: player, size: 'phone', hasClock: true, through: network };
    const page = await browser.open(`/play/?game=${id}`, device);
    const shown = await recordStage(page);
    await heading(page, 'You’re in!');
    return new Phone({ page, network, shown, player, seat, name: player.name });
  }

  return async (kind, input) => {
    browser.expectErrors(/net::ERR_|WebSocket connection to/);
    const host = await server.guest('Host');
    const { game } = await host.request(
      `mutation ($input: ${kind}GameInput!) { game: create${kind}Game(input: $input) { id code } }`,
      { input: { takeSeat: false, turnSeconds: 600, earshotSeconds: 60, ...input } },
    );
    const players = [await server.guest('Mia'), await server.guest('Ben')];
    for (const player of players)
      await player.request('mutation ($code: String!) { joinGame(code: $code) { id } }', game);
    const phones = await Promise.all(
      players.map((player, seat) => openPhone(game.id, player, seat)),
    );
    const room = new Room({ ...game, server, host, phones });
    await room.hostMove('startGame');
    return room;
  };
}

/** The phones of a game of Distraction, the one whose turn it is first. */
export async function inTurnOrder(room) {
  const { turnSeat } = (await room.state()).play;
  return [room.phones[turnSeat], room.phones[1 - turnSeat]];
}
