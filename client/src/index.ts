export { type FollowOptions, type KeyPlayer, RecallNight, type RequestOptions } from './client.ts';
export type { ConnectionState } from './connection.ts';
export { type FailureCode, RecallNightError } from './errors.ts';
export type { ClientOptions, MoveOptions, Transport } from './options.ts';
export type { PlayerAtTable } from './player-at-table.ts';
export type * from './schema.ts';
export type { Stream } from './stream.ts';
export type { Table } from './table.ts';
