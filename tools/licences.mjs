import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** Copies of these end up in the pages, and their licences ask for their notices to go with every copy. */
const BUILT_IN = [
  '@fontsource-variable/baloo-2',
  '@fontsource-variable/nunito',

  '@noble/curves',
  '@noble/hashes',

  'next',
  'react',
  'react-dom',
  'uqr',
  'zod',
];

/** @returns {string} */
export function licences() {
  const theirs = BUILT_IN.map((name) => {
    const folder = join('node_modules', name);
    const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
    if (!file) throw new Error(`${name} has no licence file`);
    return `# ${name}\n\n${readFileSync(join(folder, file), 'utf8')}`;
  });
  return [readFileSync('CREDITS.md', 'utf8'), readFileSync('LICENSE', 'utf8'), ...theirs].join('\n\n');
}
