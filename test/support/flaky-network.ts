import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** Stands between a client and the test's server or database, and goes wrong as a venue's Wi-Fi does. */
export class FlakyNetwork {
  links = new Set();
  isDown = false;
  isHanging = false;
  /** What each HTTP request asked for, in order. */
  requests = [];
  /** Return the bytes to pass on, or null to cut that connection. */
  onReply = (bytes) => bytes;
  /** Return true to cut that connection before these bytes reach the server. */
  losesSent = () => false;
  /** Return `{ status, body }` to answer an HTTP request in place of the server. */
  onRequest = () => null;

  async start(serverUrl) {
    this.listener = createServer({ noDelay: true }, (near) =>
      this.accept(near, Number(new URL(serverUrl).port)),
    );
    await once(this.listener.listen(0, '127.0.0.1'), 'listening');
    this.url = `http://127.0.0.1:${this.listener.address().port}`;
    return this;
  }

  accept(near, port) {
    if (this.isDown) return near.destroy();
    const far = connect({ port, host: '127.0.0.1', noDelay: true });
    const link = {
      isSilent: this.isHanging,
      cut: () => [near, far].forEach((end) => end.destroy()),
    };
    this.links.add(link);
    for (const end of [near, far]) {
      end.on('error', () => {}).on('close', () => this.links.delete(link) && link.cut());
    }
    let unsent = '';
    near.on('data', (bytes) => {
      if (link.isSilent) return;
      if (link.isForgotten || this.losesSent(bytes)) return link.cut();
      if (unsent === '' && !bytes.toString('latin1').startsWith('POST')) return far.write(bytes);
      unsent += bytes.toString('latin1');
      const [head, body] = unsent.split('\r\n\r\n');
      if (!(body?.length >= Number(/content-length: (\d+)/i.exec(head)?.[1]))) return;
      this.requests.push(JSON.parse(body));
      const answer = this.onRequest(JSON.parse(body));
      if (answer)
        near.end(`HTTP/1.1 ${answer.status} No\r\nconnection: close\r\n\r\n${answer.body}`);
      // Replies stay uncompressed, so that tests can look into them.
      else far.write(unsent.replace(/^accept-encoding:.*\r\n/im, ''), 'latin1');
      unsent = '';
    });
    far.on('data', (bytes) => {
      if (link.isSilent) return;
      const passed = this.onReply(bytes);
      if (passed) near.write(passed);
      else link.cut();
    });
  }

  /** Cuts the connection instead of passing on each of the next `times` replies that hold `text`. */
  loseReplies(text, times = 1) {
    this.onReply = (bytes) => (bytes.includes(text) && times-- > 0 ? null : bytes);
  }

  cut() {
    for (const link of this.links) link.cut();
  }

  /** As after a failover: open connections look well, and are cut when they are next used. */
  forget() {
    for (const link of this.links) link.isForgotten = true;
  }

  /** Open connections stay open, and carry nothing any more. */
  fallSilent() {
    for (const link of this.links) link.isSilent = true;
  }

  /** New connections are taken too, and carry nothing. */
  hang() {
    this.isHanging = true;
    this.fallSilent();
  }

  goDown() {
    this.isDown = true;
    this.cut();
  }

  comeBack() {
    this.isDown = this.isHanging = false;
  }

  async stop() {
    this.cut();
    await once(this.listener.close(), 'close');
  }
}
