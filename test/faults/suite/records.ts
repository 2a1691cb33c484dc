/** All that the clients sent and were told, to be held against the database afterwards. */
export class Records {
  /** `{ id, isLeague, names, moves: [{ key, playerId, replies, refusal }], streams: [[event]] }` */
  games = [];
  /** The keys of league results that were typed in. */
  typedResults = [];
  /** Broken promises that were seen as they happened: `{ promise, detail }`. */
  complaints = [];
  acknowledged = 0;
  retries = 0;
  resumes = 0;
  slowestUnavailableMs = 0;
  slowestRecoveryMs = 0;
  faults = {};

  complain(promise, detail) {
    this.complaints.push({ promise, detail });
  }
}
