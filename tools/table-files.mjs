import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

export const TABLE_PAGE = 'table/index.html';

/** How Turbopack lists the files of one `import()`. */
const IMPORT = /Promise\.all\(\[("static\/chunks\/[^\]]+)\]/g;

/**
 * The addresses of the scripts that the table's exported page runs.
 * @param {string} pages the export's folder
 * @returns {string[]}
 */
export function tableScripts(pages) {
  const html = readFileSync(join(pages, TABLE_PAGE), 'utf8');
  return [...html.matchAll(/<script src="([^"]+)"(?! noModule)/g)].map(([, address = '']) => address);
}

/**
 * For each game, the scripts and styles that its `views` add to the table's page. Turbopack writes no manifest of them,
 * so they are read from the page's scripts.
 * @param {string} pages
 * @returns {{ game: string, code: string[] }[]}
 */
export function gameCode(pages) {
  /** @type {(address: string) => string} */
  const read = (address) => readFileSync(join(pages, address), 'utf8');
  const html = read(TABLE_PAGE);
  const imports = tableScripts(pages)
    .flatMap((address) => [...read(address).matchAll(IMPORT)])
    .map(([, list = '']) => list.split(',').map((file) => `/_next/${file.slice(1, -1)}`));
  const games = readdirSync('libs/game-ui').filter((name) => name !== 'catalog' && !name.startsWith('.'));
  return games.map((game) => {
    const found = imports.find((files) => {
      const text = files.map(read).join();
      return text.includes('"views"') && text.includes(`"${game}/`);
    });
    if (!found) throw new Error(`The table's page imports no views of ${game}. Is the game in libs/game-ui/catalog?`);
    return { game, code: found.filter((file) => !html.includes(`<link rel="stylesheet" href="${file}"`)) };
  });
}
