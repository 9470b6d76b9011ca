import { type Game, range } from '@crumbtrail/engine';

const BEST_SIZE = 4;

/** Sizes that seat everybody, as near four as the game allows, largest first. */
export function tableSizes(players: number, { min, max }: Game['seats']): number[] {
  const [fewest, most] = [Math.ceil(players / max), Math.floor(players / min)];
  if (players === 0 || fewest > most) throw new RangeError(`${players} cannot sit at tables of ${min} to ${max}`);
  const count = Math.min(Math.max(Math.round(players / BEST_SIZE), fewest), most);
  return range(count).map((table) => Math.floor(players / count) + Number(table < players % count));
}
