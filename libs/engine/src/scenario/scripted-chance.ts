import type { Chance } from '../chance';
import { ascending, itemAt } from '../lists';
import { type LuckItem, type Scenario, ScenarioError } from './file';

/** A `Chance` that follows a scenario's script. Items that the script leaves out come in ascending order. */
export function scriptedChance({ shuffles, picks }: Pick<Scenario, 'shuffles' | 'picks'>): Chance {
  const shufflesDone = new Map<string, number>();
  let picksDone = 0;

  return {
    shuffle(pile, items) {
      if (items.length === 0) return [];
      const done = shufflesDone.get(pile) ?? 0;
      shufflesDone.set(pile, done + 1);
      const rest = ascending(items);
      const listed = shuffles.get(pile)?.[done] ?? [];
      const top = listed.map((item) => take(rest, item, `shuffle ${done + 1} of "${pile}"`));
      return [...top, ...rest];
    },
    pick(items) {
      const listed = picks[picksDone++];
      const offered = ascending(items);
      return listed === undefined ? itemAt(offered, 0) : take(offered, listed, `pick ${picksDone}`);
    },
  };
}

function take<Item extends LuckItem>(offered: Item[], listed: LuckItem, where: string): Item {
  const index = offered.findIndex((item) => item === listed);
  if (index < 0) throw new ScenarioError(`${where} lists ${JSON.stringify(listed)}, which is not on offer`);
  return itemAt(offered.splice(index, 1), 0);
}
