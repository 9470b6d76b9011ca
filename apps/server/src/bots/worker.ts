import { solve } from '@crumbtrail/bots/hard';
import type { Tagged } from '@crumbtrail/engine';
import type { Task } from './search-pool';

export default function search({ puzzle, seed, stopAt }: Task): Tagged | null {
  const isTimeUp = (): boolean => Date.now() >= stopAt;
  return isTimeUp() ? null : solve(puzzle, seed, isTimeUp);
}
