import { canonicalJson, type Game, type Oracle, range, type Tagged } from '@crumbtrail/engine';
import type { Random } from './random';
import type { Sample } from './sample';

const NUMBERS = range(9).map((number) => number - 1);

/** Generates legal and nearly legal commands for any game, by reusing and mutating those of a sample. */
export class CommandFuzzer {
  private readonly seen: readonly Tagged[];
  private readonly cardIds: readonly string[];

  constructor(
    private readonly game: Game,
    private readonly oracle: Oracle,
    { matches }: Sample,
  ) {
    const played = matches.flat().flatMap(({ cause }) => (typeof cause === 'string' ? [] : [cause.command]));
    const byText = new Map(played.map((command) => [canonicalJson(command), command]));
    this.seen = [...oracle.specimens, ...byText.values()];
    this.cardIds = game.houseCards.map((card) => card.id);
  }

  /** The specimens, and up to `count` other well-formed commands, many of them one change away from one of `near`. */
  probes(near: readonly Tagged[], count: number, random: Random): Tagged[] {
    const inputs = range(count).map(() => {
      if (near.length > 0 && random.happens(0.5)) return this.mutate(random.one(near), random);
      return random.happens(0.7) ? random.one(this.seen) : this.mutate(random.one(this.seen), random);
    });
    return [...this.oracle.specimens, ...inputs].flatMap((input) => this.game.parseCommand(input) ?? []);
  }

  /** Drops a field, changes one, or takes one from another command. */
  private mutate(command: Tagged, random: Random): unknown {
    const fields: [string, unknown][] = Object.entries(command);
    const [name, value] = random.one(fields);
    const others = fields.filter(([other]) => other !== name);
    if (random.happens(0.1)) return Object.fromEntries(others);
    if (name !== 'type') return Object.fromEntries([...others, [name, this.vary(value, random)]]);
    return Object.fromEntries([...fields, random.one(Object.entries(random.one(this.seen)))]);
  }

  private vary(value: unknown, random: Random): unknown {
    if (typeof value === 'boolean') return !value;
    if (typeof value === 'number') return random.one(NUMBERS);
    if (!Array.isArray(value)) return random.one(this.cardIds);
    const items: readonly unknown[] = value;
    if (items.length === 0) return [random.one(this.cardIds)];
    const index = random.one(range(items.length));
    const varied = this.vary(items[index], random);
    return random.one([
      items.with(index, varied),
      items.toSpliced(index, 1),
      [...items, varied],
      [...items, items[index]],
    ]);
  }
}
