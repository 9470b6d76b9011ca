import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { build } from 'esbuild';
import { faultsOfEnglish, faultsOfTranslation } from './translation-faults.mjs';

/** @typedef {Record<string, string>} Messages */
/** @typedef {{ path: string, name: string, en: Messages }} Catalogue */

/** @type {(text: string) => Messages} */
const parseMessages = JSON.parse;
/** @type {(text: string) => Record<string, { tag: string }>} */
const parseLanguages = JSON.parse;

const SOURCES = ['apps/web/src', 'libs'];
const LANGUAGES = 'libs/ui/src/i18n/languages.json';
const GAME_UIS = 'libs/game-ui';
const OUTPUT = 'apps/web/public/translations';

/**
 * Gathers each language's files for the browser: a game's catalogues that are named `GAME/…` into one file for that
 * game, and the rest into one for the site. Rejects with a list of all that is missing or wrong.
 * @returns {Promise<void>}
 */
export async function writeTranslations() {
  const catalogues = await readCatalogues();
  const faults = catalogues.flatMap(({ path, name, en }) => [
    ...(catalogues.some((other) => other.name === name && other.path !== path) ? [`${path}: "${name}" is taken`] : []),
    ...Object.entries(en).flatMap(([key, text]) => faultsOfEnglish(text).map((fault) => `${path}: "${key}" ${fault}`)),
  ]);

  for (const [locale, { tag }] of Object.entries(parseLanguages(readFileSync(LANGUAGES, 'utf8')))) {
    if (locale === 'en') continue;
    /** @type {Map<string, Record<string, Messages>>} */
    const bundles = new Map();
    for (const { path, name, en } of catalogues) {
      const file = path.replace(/\.ts$/, `.${locale}.json`);
      const messages = readMessages(file);
      faults.push(...faultsOfFile(en, messages, tag).map((fault) => `${file}: ${fault}`));
      const isOfGame = path.startsWith(join(GAME_UIS, dirname(name), 'src'));
      const folder = isOfGame ? join(OUTPUT, dirname(name)) : OUTPUT;
      bundles.set(folder, { ...bundles.get(folder), [name]: messages });
    }
    for (const [folder, bundle] of bundles) {
      mkdirSync(folder, { recursive: true });
      writeFileSync(join(folder, `${locale}.json`), JSON.stringify(bundle));
    }
  }
  if (faults.length > 0) throw new Error(`Some messages need mending (see docs/languages.md).\n${faults.join('\n')}`);
}

/**
 * @param {Messages} english
 * @param {Messages} messages
 * @param {string} tag
 * @returns {string[]}
 */
function faultsOfFile(english, messages, tag) {
  return [...new Set([...Object.keys(english), ...Object.keys(messages)])].flatMap((key) => {
    const [source, text] = [english[key], messages[key]];
    if (source === undefined) return [`"${key}" is not in the English`];
    if (typeof text !== 'string' || text.trim() === '') return [`"${key}" is missing: ${source}`];
    return faultsOfTranslation(source, text, tag).map((fault) => `"${key}" ${fault}`);
  });
}

/**
 * @param {string} file
 * @returns {Messages}
 */
function readMessages(file) {
  try {
    return existsSync(file) ? parseMessages(readFileSync(file, 'utf8')) : {};
  } catch (error) {
    throw new Error(`${file} cannot be read: ${String(error)}`, { cause: error });
  }
}

/**
 * Runs every file that calls `catalogue`, with a stand-in for it that needs no React.
 * @returns {Promise<Catalogue[]>}
 */
async function readCatalogues() {
  const paths = SOURCES.flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((path) => join(folder, path)),
  )
    .filter((path) => /(?<!\.spec)\.tsx?$/.test(path) && /= catalogue\(/.test(readFileSync(path, 'utf8')))
    .sort();
  return Promise.all(
    paths.map(async (path) => {
      const source = readFileSync(path, 'utf8').replace(/^import \{ catalogue \} from .*$/m, '');
      const { outputFiles } = await build({
        stdin: {
          contents: `const catalogue = (name, { en }) => ({ name, en });${source}`,
          loader: 'ts',
          resolveDir: resolve(dirname(path)),
        },
        bundle: true,
        format: 'esm',
        write: false,
      });
      /** @type {(address: string) => Promise<Record<string, Omit<Catalogue, 'path'>>>} */
      const load = (address) => import(address);
      const [only, ...others] = Object.values(
        await load(`data:text/javascript,${encodeURIComponent(outputFiles[0]?.text ?? '')}`),
      );
      if (!only || others.length > 0 || !path.endsWith('.ts'))
        throw new Error(`${path} must be a .ts file that exports one catalogue, and nothing else`);
      return { path, ...only };
    }),
  );
}
