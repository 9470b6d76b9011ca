import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gameCode, tableScripts } from './table-files.mjs';

/**
 * Has Chromium compile a table's scripts whole, on another thread and as they arrive. Without this comment, each
 * function is compiled on the main thread when it is first called, which is half of a table's first drawing.
 * @param {string} pages the export's folder
 */
export function addCompileHints(pages) {
  const files = new Set([...tableScripts(pages), ...gameCode(pages).flatMap(({ code }) => code)]);
  for (const path of [...files].filter((file) => file.endsWith('.js')).map((file) => join(pages, file)))
    writeFileSync(path, `//# allFunctionsCalledOnLoad\n${readFileSync(path, 'utf8')}`);
}
