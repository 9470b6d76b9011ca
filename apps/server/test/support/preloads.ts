import { join } from 'node:path';

/** The path of a script in this folder, for a command's `preload`. */
export const preloadScript = (name) => join(__dirname, `${name}.js`);

/** Not for a database that holds real hashes. The backup, release, neighbour and fault tests hash at the full cost. */
export const CHEAP_HASHES = { preload: [preloadScript('cheap-scrypt')] };

/** As {@link CHEAP_HASHES}, for a server that ends idle sessions as soon as it starts. */
export const UP_FOR_HOURS = { preload: [...CHEAP_HASHES.preload, preloadScript('up-for-hours')] };
