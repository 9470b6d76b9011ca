// Preloaded into a server. While the file `closed` is in the gate's folder, every fsync waits, and says on which file.
const fs = require('node:fs');
const { join } = require('node:path');

const gate = process.env.FSYNC_GATE;
const { fsyncSync } = fs;

fs.fsyncSync = (file) => {
  if (fs.existsSync(join(gate, 'closed'))) fs.writeFileSync(join(gate, `inode-${fs.fstatSync(file).ino}`), '');
  while (fs.existsSync(join(gate, 'closed'))) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10);
  fsyncSync(file);
};
