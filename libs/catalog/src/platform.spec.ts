import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { games } from './index';

const ROOT = join(__dirname, '../../..');
const GAMES_OWN = ['games', 'game-ui', 'catalog'];

const platform = [
  ...readdirSync(join(ROOT, 'apps')).map((app) => `apps/${app}/src`),
  ...readdirSync(join(ROOT, 'libs'))
    .filter((library) => !GAMES_OWN.includes(library))
    .map((library) => `libs/${library}/src`),
];

function sourcesIn(folder) {
  return readdirSync(join(ROOT, folder), { recursive: true })
    .filter((name) => /\.(tsx?|css|json)$/.test(name) && !name.includes('.spec.'))
    .map((name) => join(folder, name));
}

it.each(games.map(({ id }) => id))('nothing but its own libraries and the catalogs names %s', (id) => {
  const name = new RegExp(id.replaceAll('-', '.?'), 'i');
  const naming = (folders) =>
    folders.flatMap(sourcesIn).filter((file) => name.test(readFileSync(join(ROOT, file), 'utf8')));
  expect(naming(['libs/catalog/src']).map((file) => basename(file))).toEqual([
    'loaders.ts',
    'oracles.ts',
    'rules.ts',
    'tactics.ts',
  ]);
  expect(naming(platform)).toEqual([]);
});
