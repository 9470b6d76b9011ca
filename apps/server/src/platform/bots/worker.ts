import { solve } from '@crumbtrail/bots/hard';
import type { Tagged } from '@crumbtrail/engine';
import type { Task } from './search-pool';

export default function search({ input, seed, stopAt }: Task): Tagged | null {
  const isTimeUp = (): boolean => process.hrtime.bigint() >= stopAt;
  return isTimeUp() ? null : solve(input, seed, isTimeUp);
}
