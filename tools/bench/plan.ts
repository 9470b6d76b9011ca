import { parseArgs } from 'node:util';
import type { Services } from './services';

export const DEFAULT_SIZES = {
  rounds: 3,
  /** Measured for each server in each round, after half as many to warm it up. */
  commands: 40_000,
  spectators: 2000,
  /** Live at once, with four sockets each. */
  matches: 2500,
  stored: 100_000,
  accounts: 100_000,
  ended: 2000,
  /** The length of each flood. */
  seconds: 3,
};

export type Plan = Readonly<typeof DEFAULT_SIZES> & {
  /** Which servers or databases to measure, by part of their name. */
  readonly only: RegExp;
  /** Which floods to try, likewise. */
  readonly flood: RegExp;
};

/** One measure of the benchmark. Resolves with its report. */
export type Measure = (services: Services, plan: Plan) => Promise<string>;

export function readPlan(args: string[], known: readonly string[]): { plan: Plan; measures: readonly string[] } {
  const names = Object.keys(DEFAULT_SIZES) as (keyof typeof DEFAULT_SIZES)[];
  const options = Object.fromEntries([...names, 'only', 'flood'].map((name) => [name, { type: 'string' } as const]));
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const sizes = { ...DEFAULT_SIZES };
  for (const name of names) {
    const text = values[name] ?? String(sizes[name]);
    if (!/^[1-9]\d{0,6}$/.test(text)) throw new Error(`--${name} must be a whole number from 1, not "${text}".`);
    sizes[name] = Number(text);
  }
  const unknown = positionals.find((name) => !known.includes(name));
  if (unknown) throw new Error(`There is no measure "${unknown}". There are: ${known.join(', ')}.`);
  return {
    plan: { ...sizes, only: new RegExp(values.only ?? '', 'i'), flood: new RegExp(values.flood ?? '', 'i') },
    measures: positionals.length > 0 ? positionals : known,
  };
}
