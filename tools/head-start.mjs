import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { gameCode, TABLE_PAGE } from './table-files.mjs';

/** @type {(text: string) => Record<string, { tag: string, letters?: string }>} */
const parseLanguages = JSON.parse;

const SOURCE = 'apps/web/src/features/table/head-start-script.ts';
/** Styles hold up every script after them, and the encoding must be named in a page's first kilobyte. */
const INSERT_AFTER = '<meta charSet="utf-8"/>';

/**
 * Puts an inline script in the table's exported page, with the addresses of the files that it fetches early.
 * @param {string} pages the export's folder
 * @param {string} artFolder the sprites' address
 */
export function addHeadStart(pages, artFolder) {
  const path = join(pages, TABLE_PAGE);
  const html = readFileSync(path, 'utf8');
  if (!html.includes(INSERT_AFTER)) throw new Error(`${path} has no ${INSERT_AFTER}`);
  const languages = Object.entries(parseLanguages(readFileSync('libs/ui/src/i18n/languages.json', 'utf8')));
  const files = {
    games: Object.fromEntries(
      gameCode(pages).map(({ game, code }) => [game, { code, sprite: `${artFolder}/${game}.svg` }]),
    ),
    sprites: [`${artFolder}/site.svg`, `${artFolder}/avatars.svg`],
    languages: Object.fromEntries(
      languages.filter(([locale]) => locale !== 'en').map(([locale, { tag, letters }]) => [tag, { locale, letters }]),
    ),
  };
  const { outputFiles } = buildSync({
    entryPoints: [SOURCE],
    define: { FILES: JSON.stringify(files) },
    bundle: true,
    minify: true,
    write: false,
  });
  writeFileSync(
    path,
    html.replace(INSERT_AFTER, (tag) => `${tag}<script>${outputFiles[0]?.text.trim() ?? ''}</script>`),
  );
}
