import { createHash } from 'node:crypto';
import { pipeline, type Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { fileProblem, UserError } from '../../support/user-error.ts';
import { BATCH_BYTES, FORMAT_VERSION, type Header, headerSchema } from './format.ts';
import { signatureSchema, trailerLine } from './format.ts';

const NEWLINE = 0x0a;
/** Far above any real row. It keeps a file with no line breaks from filling the memory. */
const MAX_LINE_BYTES = 64 * 1024 * 1024;

export type Row = (string | null)[];

function parseJson(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

function isRow(value: unknown, width: number): value is Row {
  return (
    Array.isArray(value) &&
    value.length === width &&
    value.every((cell) => cell === null || typeof cell === 'string')
  );
}

/** Reads a backup from start to end: `header`, `batches` for each of its tables, then `finish`. */
export class BackupReader {
  private readonly hash = createHash('sha256');
  private readonly lines: AsyncGenerator<Buffer, void>;

  /** `name` is how messages speak of it. */
  constructor(
    source: Readable,
    readonly name: string,
  ) {
    // An error of either stream comes out where the last one is read.
    this.lines = this.split(pipeline(source, createGunzip({ chunkSize: 256 * 1024 }), () => {}));
  }

  async header(): Promise<Header> {
    const first = parseJson(await this.nextLine());
    const signature = signatureSchema.safeParse(first).data;
    if (!signature) throw this.notABackup();
    if (signature.version > FORMAT_VERSION) {
      throw new UserError(
        `${this.name} is from a newer release (it has format ${signature.version}). Upgrade Recall Night.`,
      );
    }
    const header = headerSchema.safeParse(first).data;
    if (!header) throw this.damaged('its header cannot be read');
    return header;
  }

  async *batches({ columns, rowCount }: Header['tables'][number]): AsyncGenerator<Row[]> {
    let batch: Row[] = [];
    let bytes = 0;
    for (let left = rowCount; left > 0; left--) {
      const line = await this.nextLine();
      const row = parseJson(line);
      if (!isRow(row, columns.length)) throw this.damaged('a row cannot be read');
      batch.push(row);
      bytes += line.length;
      if (bytes < BATCH_BYTES && left > 1) continue;
      yield batch;
      [batch, bytes] = [[], 0];
    }
  }

  /** Nothing that was read may be trusted until this has passed. */
  async finish(): Promise<void> {
    const expected = trailerLine(this.hash.copy().digest('hex'));
    if ((await this.nextLine()) !== `${expected}\n`) throw this.damaged('its checksum is wrong');
    if (!(await this.lines.next()).done) throw this.damaged('it goes on after its end');
  }

  damaged(how: string): UserError {
    return new UserError(`${this.name} is damaged: ${how}.`);
  }

  private notABackup(): UserError {
    return new UserError(`${this.name} is not a Recall Night backup.`);
  }

  private cutOff(): UserError {
    return new UserError(`${this.name} is cut off: its end is missing.`);
  }

  private async nextLine(): Promise<string> {
    const { done, value } = await this.lines.next();
    if (done) throw this.cutOff();
    this.hash.update(value);
    return value.toString();
  }

  private explain(error: unknown): UserError {
    if (error instanceof UserError) return error;
    const { code = '', message } = error as NodeJS.ErrnoException;
    if (code === 'Z_BUF_ERROR') return this.cutOff();
    if (message === 'incorrect header check') return this.notABackup();
    if (code.startsWith('Z_')) return this.damaged('it cannot be unpacked');
    return new UserError(`Cannot read ${this.name}: ${fileProblem(error)}.`);
  }

  private async *split(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer, void> {
    let pieces: Buffer[] = [];
    let bytes = 0;
    try {
      for await (let chunk of chunks) {
        for (let end; (end = chunk.indexOf(NEWLINE) + 1) > 0; chunk = chunk.subarray(end)) {
          yield Buffer.concat([...pieces, chunk.subarray(0, end)]);
          [pieces, bytes] = [[], 0];
        }
        pieces.push(chunk);
        if ((bytes += chunk.length) > MAX_LINE_BYTES) throw this.damaged('a line is too long');
      }
    } catch (error) {
      throw this.explain(error);
    }
    if (bytes > 0) yield Buffer.concat(pieces);
  }
}
