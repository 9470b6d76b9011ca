import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryFolder } from '@crumbtrail/testkit/services';

/** Writes a script that, preloaded, puts a process's wall clock ahead. Returns its path. */
export function clockLeadScript(leadMs: number): string {
  const path = join(temporaryFolder(), 'clock-lead.js');
  const script = `
    const { now } = Date;
    Date.now = () => now() + ${leadMs};
    globalThis.Date = new Proxy(Date, {
      construct: (target, args, made) => Reflect.construct(target, args.length > 0 ? args : [Date.now()], made),
    });`;
  writeFileSync(path, script);
  return path;
}
