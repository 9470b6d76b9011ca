// All that the benchmark and the peers' package know of each other.

export const SEATS = 4;

export type PeerName = 'floor' | 'typeorm' | 'boardgame-memory' | 'boardgame-postgres' | 'colyseus';

export interface Place {
  readonly port: number;
  readonly room: number;
  readonly seat: number;
}

/** Another server to compare with, and its client. Seats take turns, and a match never ends. */
export interface Peer {
  /** Resolves with its port. */
  serve(databaseUrl: string): Promise<number>;
  /** Takes a seat, and calls back for each move that it is shown. Resolves with a function that makes the move of a given number. */
  join(place: Place, onMove: () => void): Promise<(number: number) => void>;
  /** A query for how many moves are stored, as `count`; null if it stores none. */
  readonly stored: string | null;
}

export interface Peers {
  readonly peerNamed: (name: PeerName) => Promise<Peer>;
  /** Resolves with a function that takes a number of steps in boardgame.io's reducer alone. */
  readonly boardgameReducer: () => Promise<(steps: number) => void>;
}
