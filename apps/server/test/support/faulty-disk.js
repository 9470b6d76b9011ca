// Preloaded into the embedded database's thread. While the file that DISK_FAULT names exists, the calls that it describes fail.
const fs = require('node:fs');
const { isMainThread } = require('node:worker_threads');

const faultFile = process.env.DISK_FAULT;
const { existsSync, readFileSync, statSync, writeFileSync } = fs;
const paths = new Map();
let isInside = false;

function strike(call, path) {
  const { calls, under = '', onlyFolders, code } = JSON.parse(readFileSync(faultFile, 'utf8'));
  if (!calls.includes(call) || !path.replaceAll('\\', '/').includes(`/postgres${under}`)) return;
  if (onlyFolders && !statSync(path).isDirectory()) return;
  writeFileSync(`${faultFile}.struck`, '');
  if (code === 'hang') Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
  if (code === 'die') process.exit(1);
  return Object.assign(new Error(`${code}: simulated, ${call}`), { code, syscall: call });
}

function faultFor(call, path) {
  // Reading the fault makes such calls too.
  if (isInside || !existsSync(faultFile)) return undefined;
  isInside = true;
  try {
    return strike(call, path);
  } catch (error) {
    // The test has just removed it.
    if (error.code !== 'ENOENT') throw error;
  } finally {
    isInside = false;
  }
}

for (const call of isMainThread ? [] : ['open', 'write', 'fsync', 'rename', 'unlink', 'lstat']) {
  const real = fs[`${call}Sync`];
  fs[`${call}Sync`] = (target, ...rest) => {
    const fault = faultFor(call, typeof target === 'number' ? (paths.get(target) ?? '') : String(target));
    if (fault) throw fault;
    const result = real(target, ...rest);
    if (call === 'open') paths.set(result, String(target));
    return result;
  };
}
