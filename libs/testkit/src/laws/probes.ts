import { canonicalJson, type Game, range, type Tagged } from '@crumbtrail/engine';
import type { Dice } from './dice';
import type { Sample } from './sample';

const NUMBERS = range(9).map((number) => number - 1);

/** Makes commands that are legal or nearly so, for any game, by borrowing and bending those that it has seen. */
export class Prober {
  private readonly seen: readonly Tagged[];
  private readonly cardIds: readonly string[];

  constructor(
    private readonly game: Game,
    { matches }: Sample,
  ) {
    const played = matches.flat().flatMap(({ cause }) => (typeof cause === 'string' ? [] : [cause.command]));
    const byText = new Map(played.map((command) => [canonicalJson(command), command]));
    this.seen = [...game.audit.specimens, ...byText.values()];
    this.cardIds = game.houseCards.map((card) => card.id);
  }

  /** The specimens, and up to `count` other well-formed commands, many of them one change away from one of `near`. */
  probes(near: readonly Tagged[], count: number, dice: Dice): Tagged[] {
    const inputs = range(count).map(() => {
      if (near.length > 0 && dice.happens(0.5)) return this.bend(dice.one(near), dice);
      return dice.happens(0.7) ? dice.one(this.seen) : this.bend(dice.one(this.seen), dice);
    });
    return [...this.game.audit.specimens, ...inputs].flatMap((input) => this.game.parseCommand(input) ?? []);
  }

  /** Drops a field, changes one, or takes one from another command. */
  private bend(command: Tagged, dice: Dice): unknown {
    const fields: [string, unknown][] = Object.entries(command);
    const [name, value] = dice.one(fields);
    const others = fields.filter(([other]) => other !== name);
    if (dice.happens(0.1)) return Object.fromEntries(others);
    if (name !== 'type') return Object.fromEntries([...others, [name, this.vary(value, dice)]]);
    return Object.fromEntries([...fields, dice.one(Object.entries(dice.one(this.seen)))]);
  }

  private vary(value: unknown, dice: Dice): unknown {
    if (typeof value === 'boolean') return !value;
    if (typeof value === 'number') return dice.one(NUMBERS);
    if (!Array.isArray(value)) return dice.one(this.cardIds);
    const items: readonly unknown[] = value;
    if (items.length === 0) return [dice.one(this.cardIds)];
    const index = dice.one(range(items.length));
    const varied = this.vary(items[index], dice);
    return dice.one([
      items.with(index, varied),
      items.toSpliced(index, 1),
      [...items, varied],
      [...items, items[index]],
    ]);
  }
}
