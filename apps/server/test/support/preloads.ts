import { join } from 'node:path';

/** The path of a script in this folder, for a command's `preload`. */
export const preloadScript = (name) => join(__dirname, `${name}.js`);

/** Not for a database that holds real hashes. The backup, release, neighbour and fault tests hash at the full cost. */
export const CHEAP_HASHES = { preload: [preloadScript('cheap-scrypt')] };
