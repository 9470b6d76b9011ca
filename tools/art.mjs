import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, join } from 'node:path';

/** @typedef {string | { [name: string]: Art }} Art */
/** @typedef {{ width: number, height: number, icons: Record<string, { body: string } | undefined> }} IconSet */

/** @type {(text: string) => Art} */
const parseArt = JSON.parse;
/** @type {(text: string) => IconSet} */
const parseIconSet = JSON.parse;

const PUBLIC = 'apps/web/public';
const FAVICON = 'cookie';

/** Gathers the icons that the libraries name in their art.json files, and no others, into one sprite. */
export function writeArt() {
  const setFile = createRequire(import.meta.url).resolve('@iconify-json/fluent-emoji-flat/icons.json');
  const { width, height, icons } = parseIconSet(readFileSync(setFile, 'utf8'));
  const viewBox = `viewBox="0 0 ${width} ${height}"`;
  /** @type {(name: string) => string} */
  const drawing = (name) => {
    const icon = icons[name];
    if (!icon) throw new Error(`An art.json names the icon "${name}", which does not exist`);
    return icon.body;
  };

  const names = readdirSync('libs', { recursive: true, encoding: 'utf8' })
    .filter((path) => basename(path) === 'art.json')
    .flatMap((path) => namesIn(parseArt(readFileSync(join('libs', path), 'utf8'))));
  const symbols = [...new Set(names)].sort().map((name) => `<symbol id="${name}" ${viewBox}>${drawing(name)}</symbol>`);

  const opening =
    '<!-- Fluent Emoji, (c) Microsoft Corporation, MIT licence --><svg xmlns="http://www.w3.org/2000/svg"';
  mkdirSync(PUBLIC, { recursive: true });
  writeFileSync(join(PUBLIC, 'art.svg'), `${opening}>${symbols.join('')}</svg>`);
  writeFileSync(join(PUBLIC, 'icon.svg'), `${opening} ${viewBox}>${drawing(FAVICON)}</svg>`);
}

/**
 * @param {Art} art
 * @returns {string[]}
 */
function namesIn(art) {
  return typeof art === 'string' ? [art] : Object.values(art).flatMap(namesIn);
}
