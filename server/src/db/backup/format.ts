// A backup is gzip around lines of JSON: a header, the rows of each table in the header's order, and
// a trailer. A row is a list of values in Postgres's text form, which every major version reads.
import { z } from 'zod';
import { LIFT_TIME_LIMITS } from '../session.ts';

export const FORMAT_NAME = 'recall-night-backup';
/** Raise it when the lines change their meaning. New tables and columns do not need that. */
export const FORMAT_VERSION = 1;

/** What every version of the format starts with. */
export const signatureSchema = z.object({
  format: z.literal(FORMAT_NAME),
  version: z.int().min(1),
});

export const headerSchema = signatureSchema.extend({
  release: z.string(),
  createdAt: z.iso.datetime(),
  /** The tables are as these migrations left them. */
  migrations: z.array(z.string()).min(1),
  tables: z.array(
    z.object({ name: z.string(), columns: z.array(z.string()), rowCount: z.int().min(0) }),
  ),
  sequences: z.array(z.object({ name: z.string(), lastValue: z.string() })),
});

export type Header = z.infer<typeof headerSchema>;

/** `sha256` is that of all the lines before it. */
export function trailerLine(sha256: string): string {
  return JSON.stringify({ sha256 });
}

export function rowCountOf({ tables }: Header): number {
  return tables.reduce((sum, { rowCount }) => sum + rowCount, 0);
}

/** Rows are moved in batches of about this size, which is what bounds the memory in use. */
export const BATCH_BYTES = 512 * 1024;

export type ShowProgress = (doneRows: number, allRows: number) => void;

/** Fixes the text form of values, and lifts the time limits that suit a request. */
export const SESSION_SETTINGS = `
  SET LOCAL DateStyle = 'ISO, YMD';
  SET LOCAL IntervalStyle = 'postgres';
  SET LOCAL TimeZone = 'UTC';
  SET LOCAL extra_float_digits = 3;
  SET LOCAL bytea_output = 'hex';
  SET LOCAL idle_in_transaction_session_timeout = 0;
  ${LIFT_TIME_LIMITS}`;
