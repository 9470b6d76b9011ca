import { isDeepStrictEqual } from 'node:util';
import type { Game } from '@crumbtrail/engine';
import type { Sample } from './sample';

export interface Law {
  readonly number: number;
  readonly title: string;
  /** Throws {@link LawBroken} at the first fault that it finds. */
  check(sample: Sample): void;
}

export class LawBroken extends Error {}

/** All that it takes to come back to one commit of a random match. */
export interface Place {
  readonly game: Game;
  readonly seats: number;
  readonly seed: number;
  readonly number: number;
}

/** Names the place in whatever goes wrong there, be it a failed check or a game that throws. */
export function at<Value>({ game, seats, seed, number }: Place, work: () => Value): Value {
  try {
    return work();
  } catch (cause) {
    const fault = cause instanceof Error ? cause.message : String(cause);
    throw new LawBroken(`${game.id}, ${seats} seats, seed ${seed}, commit ${number}: ${fault}`, { cause });
  }
}

export function demandEqual(one: unknown, other: unknown, fault: string): void {
  if (!isDeepStrictEqual(one, other)) throw new Error(`${fault}${firstDifference(one, other, '')}`);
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
