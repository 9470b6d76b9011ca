import { isDeepStrictEqual } from 'node:util';
import type { Game, Oracle } from '@crumbtrail/engine';
import type { Sample } from './sample';

export interface Law {
  readonly number: number;
  readonly title: string;
  /** Throws {@link LawBroken} at the first violation. */
  check(sample: Sample, oracle: Oracle): void;
}

export class LawBroken extends Error {}

/** Identifies one commit of a random match, so that a failure can be reproduced. */
export interface CommitLocation {
  readonly game: Game;
  readonly seats: number;
  readonly seed: number;
  readonly number: number;
}

/** Runs `work`, and adds the commit's location to any error from a check or from the game. */
export function located<Value>({ game, seats, seed, number }: CommitLocation, work: () => Value): Value {
  try {
    return work();
  } catch (cause) {
    const message = cause instanceof Error ? cause.message : String(cause);
    throw new LawBroken(`${game.id}, ${seats} seats, seed ${seed}, commit ${number}: ${message}`, { cause });
  }
}

export function assertEqual(one: unknown, other: unknown, message: string): void {
  if (!isDeepStrictEqual(one, other)) throw new Error(`${message}${firstDifference(one, other, '')}`);
}

/** States are long, so this narrows a difference down to one field. */
function firstDifference(one: unknown, other: unknown, path: string): string {
  if (isRecord(one) && isRecord(other)) {
    const key = Object.keys({ ...one, ...other }).find((field) => !isDeepStrictEqual(one[field], other[field]));
    if (key !== undefined) return firstDifference(one[key], other[key], `${path}.${key}`);
  }
  return `${path && ` at ${path}`}: ${JSON.stringify(one)} against ${JSON.stringify(other)}`;
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
