import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';
import { badInput } from '../support/refusal.ts';
import { SerialQueue } from '../support/serial-queue.ts';
import { lengthOf } from '../support/text.ts';

const MIN_LENGTH = 8;
const MAX_LENGTH = 256;
const KEY_BYTES = 32;

interface Cost {
  readonly N: number;
  readonly r: number;
  readonly p: number;
}

/** Stored with each hash, so that it can be raised later. */
const COST: Cost = { N: 2 ** 15, r: 8, p: 3 };

/** Node's four worker threads also read pages and compress replies, so hashing takes only two. */
const QUEUES = [new SerialQueue(), new SerialQueue()];

function derive(password: string, salt: Buffer, cost: Cost): Promise<Buffer> {
  const shortest = QUEUES.reduce((one, other) => (other.pending < one.pending ? other : one));
  return shortest.run(() => runScrypt(password, salt, cost));
}

async function runScrypt(password: string, salt: Buffer, cost: Cost): Promise<Buffer> {
  const options = { ...cost, maxmem: 256 * cost.N * cost.r };
  return new Promise((resolve, reject) => {
    scrypt(password.normalize('NFKC'), salt, KEY_BYTES, options, (error, key) =>
      error ? reject(error) : resolve(key),
    );
  });
}

export async function hashPassword(password: string, field = 'password'): Promise<string> {
  const length = lengthOf(password);
  if (length < MIN_LENGTH || length > MAX_LENGTH) {
    throw badInput(field, `A password needs ${MIN_LENGTH} to ${MAX_LENGTH} characters.`);
  }
  const salt = randomBytes(16);
  const key = await derive(password, salt, COST);
  return ['scrypt', COST.N, COST.r, COST.p, salt.toString('base64'), key.toString('base64')].join(
    '$',
  );
}

/** Takes as long with no hash as with one, so that the time does not show who has an account. */
export async function isRightPassword(password: string, hash: string | null): Promise<boolean> {
  const [, N, r, p, salt = '', expected] = hash?.split('$') ?? [];
  const cost = hash === null ? COST : { N: Number(N), r: Number(r), p: Number(p) };
  const key = await derive(password, Buffer.from(salt, 'base64'), cost);
  return expected !== undefined && timingSafeEqual(key, Buffer.from(expected, 'base64'));
}
