import * as z from 'zod/mini';

/** An error in the scenario file itself, as opposed to a step that breaks the rules. */
export class ScenarioError extends Error {}

export type LuckItem = string | number;

export type Step =
  { seat: number; command: unknown; refused?: boolean } | { expire: true } | { expect: Record<string, unknown> };

export interface Scenario {
  readonly title: string;
  readonly game: string;
  readonly seats: number;
  /** Which of the game's house sets is dealt, counting from 1. */
  readonly houseSet: number;
  readonly picks: readonly LuckItem[];
  readonly shuffles: ReadonlyMap<string, readonly (readonly LuckItem[])[]>;
  readonly steps: readonly Step[];
}

export function parseScenario(input: unknown): Scenario {
  const items = z.array(z.union([z.string(), z.number()]));
  // Exactly one kind must fit, or half of a step would be ignored in silence.
  const step = z.xor([
    z.object({ seat: z.int(), command: z.unknown(), refused: z.optional(z.boolean()) }),
    z.object({ expire: z.literal(true) }),
    z.object({ expect: z.record(z.string(), z.unknown()) }),
  ]);
  const file = z.object({
    title: z.optional(z.string()),
    game: z.string(),
    seats: z.int(),
    houseSet: z.optional(z.int()),
    chance: z.optional(z.record(z.string(), z.unknown())),
    steps: z.array(step),
  });

  const { title = '', game, seats, houseSet = 1, chance = {}, steps } = read(file, input, []);
  const { picks = [], ...piles } = chance;
  const shuffles = Object.entries(piles).map(
    ([pile, lists]) => [pile, read(z.array(items), lists, ['chance', pile])] as const,
  );
  const luck = { picks: read(items, picks, ['chance', 'picks']), shuffles: new Map(shuffles) };
  return { title, game, seats, houseSet, steps, ...luck };
}

function read<Value>(schema: z.ZodMiniType<Value>, input: unknown, path: readonly string[]): Value {
  const parsed = schema.safeParse(input);
  if (parsed.success) return parsed.data;
  const fullPath = [...path, ...(parsed.error.issues[0]?.path ?? [])];
  const [field, index] = fullPath;
  if (field === 'steps' && typeof index === 'number') {
    throw new ScenarioError(`step ${index + 1} is not exactly one of {seat, command}, {expire: true} and {expect}`);
  }
  throw new ScenarioError(
    field === undefined ? 'the file is not a JSON object' : `"${fullPath.join('.')}" is missing or of the wrong type`,
  );
}
