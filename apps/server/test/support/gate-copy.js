// Preloaded into a backup. Before it copies the write-ahead log, it makes the file COPY_GATE and waits until that is gone.
const fs = require('node:fs');
const { setTimeout: sleep } = require('node:timers/promises');

const gate = process.env.COPY_GATE;
const { readdir } = fs.promises;

fs.promises.readdir = async (path, options) => {
  if (String(path).endsWith('pg_wal')) {
    fs.writeFileSync(gate, '');
    while (fs.existsSync(gate)) await sleep(10);
  }
  return readdir(path, options);
};
