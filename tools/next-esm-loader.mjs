import { existsSync, readFileSync } from 'node:fs';

/** Next refuses to export a site that has server actions, yet ships the code that sends them. */
const WITHOUT_SERVER_ACTIONS = `export function serverActionReducer() {
  throw new Error('An exported site has no server actions');
}`;

/**
 * Next gives browsers the CommonJS build of its router, from which no unused export can be dropped. It also ships the
 * same files as ES modules, and this Turbopack loader puts each in its twin's place. The path stays the same, so the
 * exported pages' references to Next's components still hold.
 * @this {{ resourcePath: string }}
 * @param {string} source
 * @returns {string}
 */
export default function nextEsmLoader(source) {
  if (this.resourcePath.endsWith('server-action-reducer.js')) return WITHOUT_SERVER_ACTIONS;
  const twin = this.resourcePath.replace(/(?<=[\\/]next[\\/]dist)[\\/]/, '/esm/');
  return existsSync(twin) ? readFileSync(twin, 'utf8') : source;
}
