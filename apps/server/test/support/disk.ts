import { existsSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryFolder, waitFor } from '@crumbtrail/testkit/services';
import { DATABASE_WORKER } from './databases';
import { preloadScript } from './preloads';

const PRELOAD = preloadScript('faulty-disk');

/** A disk under the embedded database that fails when it is told to. */
export function faultyDisk() {
  const folder = temporaryFolder();
  const [faultFile, workerFile] = [join(folder, 'fault'), join(folder, 'worker.js')];
  const [quotedFault, ...modules] = [faultFile, PRELOAD, DATABASE_WORKER].map((path) => JSON.stringify(path));
  writeFileSync(workerFile, `process.env.DISK_FAULT = ${quotedFault}; [${modules}].forEach((path) => require(path));`);
  return {
    /** For a database in the test's own process. */
    workerFile,
    /** For a command. */
    options: { env: { DISK_FAULT: faultFile }, preload: [PRELOAD] },
    /** `under` is how the paths go on after the cluster's folder. `code` is an error's, or `hang` or `die`. */
    fail(fault) {
      rmSync(`${faultFile}.struck`, { force: true });
      writeFileSync(`${faultFile}.new`, JSON.stringify(fault));
      renameSync(`${faultFile}.new`, faultFile);
    },
    mend: () => rmSync(faultFile, { force: true, maxRetries: 5 }),
    untilStruck: () => waitFor('the disk to fail', () => existsSync(`${faultFile}.struck`)),
  };
}
