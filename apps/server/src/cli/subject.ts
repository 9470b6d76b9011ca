import { parseArgs } from 'node:util';
import { readSettings, type Settings } from '../settings';
import { asUsage, UsageError } from './errors';

/** Reads `SUBJECT [--data DIR]`. `need` is the complaint if there is not exactly one subject. */
export function readSubject(args: string[], need: string): { subject: string; settings: Settings } {
  const { values, positionals } = asUsage(() =>
    parseArgs({ args, allowPositionals: true, options: { data: { type: 'string' } } }),
  );
  const [subject, ...others] = positionals;
  if (!subject || others.length > 0) throw new UsageError(need);
  return { subject, settings: readSettings(values.data === undefined ? [] : [`--data=${values.data}`], process.env) };
}
