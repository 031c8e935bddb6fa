/** What `serve --limit` can change. Those of an address, a connection and `rooms` count in each process apart. */
export const USUAL_LIMITS = {
  /** Unfinished matches, in all. */
  matches: 1_000_000,
  /** Matches that have a room in this process. */
  rooms: 2000,
  matchesPerPlayer: 20,
  newMatchesPerAddressPerHour: 120,
  requestsPerAddressPerMinute: 300,
  connectionsPerAddress: 64,
  messagesPerSecond: 20,
  spectatorsPerMatch: 50,
  movesPerMatch: 20_000,
} as const;

export type Limits = Readonly<Record<keyof typeof USUAL_LIMITS, number>>;

/** Of a message, and of a request's body. */
export const MOST_BYTES = 16 * 1024;
export const CONNECTIONS_PER_SEAT = 4;
