import type { Child } from '@crumbtrail/testkit/services';
import type { Services } from './services';

/** Makes a match's next move. Resolves once every seat has it, with the milliseconds until the last rival did. */
export type NextMove = () => Promise<number>;

export interface Load {
  readonly rooms: number;
  /** About how many will be sent in all. */
  readonly commands: number;
}

/** A fresh server with its players seated. */
export interface RunningServer {
  readonly rooms: readonly NextMove[];
  readonly ports: readonly number[];
  readonly servers: readonly Child[];
  readonly databasePid: number | null;
  /** Fails unless every move that was answered is stored, where it stores any. */
  stop(): Promise<void>;
}

export interface Contender {
  readonly name: string;
  /** The share of the usual number of commands that it is sent, for those that are very slow. */
  readonly share?: number;
  start(services: Services, load: Load): Promise<RunningServer>;
}
