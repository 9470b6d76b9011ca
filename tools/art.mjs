import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join, sep } from 'node:path';

/** @typedef {string | { [name: string]: Art }} Art */
/** @typedef {{ width: number, height: number, icons: Record<string, { body: string } | undefined> }} IconSet */

/** @type {(text: string) => Art} */
const parseArt = JSON.parse;
/** @type {(text: string) => IconSet} */
const parseIconSet = JSON.parse;

const PUBLIC = 'apps/web/public';
/** The second stands in while a hidden tab waits for its player. */
const FAVICONS = { 'icon.svg': 'cookie', 'icon-turn.svg': 'bell' };

/** A name is from the first set, unless it starts with another's, as in `healthicons:liver`. */
const ICON_SETS = ['fluent-emoji-flat', 'healthicons'];
const CREDIT =
  'Fluent Emoji (c) Microsoft Corporation and Health Icons (c) Resolve to Save Lives, both under the MIT licence';

/**
 * Gathers the icons that the libraries name in their art.json files, and no others, into sprites: each game's, the site's and the avatars'.
 * @returns {string} a hash of them all
 */
export function writeArt() {
  const { resolve } = createRequire(import.meta.url);
  const sets = new Map(
    ICON_SETS.map((set) => [set, parseIconSet(readFileSync(resolve(`@iconify-json/${set}/icons.json`), 'utf8'))]),
  );
  /** @type {(name: string, tag: string, attributes: string) => string} */
  const draw = (name, tag, attributes) => {
    const [icon = '', setName = ICON_SETS[0] ?? ''] = name.split(':').reverse();
    const set = sets.get(setName);
    const body = set?.icons[icon]?.body;
    if (!body) throw new Error(`An art.json names the icon "${name}", which does not exist`);
    return `<${tag} ${attributes} viewBox="0 0 ${set.width} ${set.height}">${body}</${tag}>`;
  };

  const files = readdirSync('libs', { recursive: true, encoding: 'utf8' }).filter(
    (path) => basename(path) === 'art.json',
  );
  const namespace = 'xmlns="http://www.w3.org/2000/svg"';
  mkdirSync(join(PUBLIC, 'art'), { recursive: true });
  const hash = createHash('sha256');
  for (const sprite of new Set(files.map(spriteOf).sort())) {
    const icons = files
      .filter((path) => spriteOf(path) === sprite)
      .flatMap((path) => iconsIn(parseArt(readFileSync(join('libs', path), 'utf8'))));
    // An avatar goes by its key, which is what the API calls it, so that no script needs that art.json.
    const byId = new Map(icons.map(({ key, name }) => [sprite === 'avatars' ? key : name, name]));
    const symbols = [...byId].sort().map(([id, name]) => draw(name, 'symbol', `id="${id}"`));
    const text = `<!-- ${CREDIT} --><svg ${namespace}>${symbols.join('')}</svg>`;
    writeFileSync(join(PUBLIC, 'art', `${sprite}.svg`), text);
    hash.update(text);
  }
  for (const [file, name] of Object.entries(FAVICONS)) writeFileSync(join(PUBLIC, file), draw(name, 'svg', namespace));
  return hash.digest('hex').slice(0, 12);
}

/**
 * A game's `src/info` is shown on every page, so its icons go in the site's sprite.
 * @param {string} path
 */
function spriteOf(path) {
  const [library, game = '', , inner] = dirname(path).split(sep);
  if (basename(dirname(path)) === 'avatars') return 'avatars';
  return library === 'game-ui' && !inner ? game : 'site';
}

/**
 * @param {Art} art
 * @returns {{ key: string, name: string }[]}
 */
function iconsIn(art, key = '') {
  return typeof art === 'string'
    ? [{ key, name: art }]
    : Object.entries(art).flatMap(([inner, value]) => iconsIn(value, inner));
}
