// For tests only: neither the server nor the pages import this.
import type { Game, Oracle } from '@crumbtrail/engine';
import { oracles } from './lists/oracles';

export function oracleOf({ id }: Pick<Game, 'id'>): Oracle {
  const oracle = oracles.get(id);
  if (!oracle) throw new RangeError(`There is no oracle for "${id}"`);
  return oracle;
}
