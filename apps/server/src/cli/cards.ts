import { parseArgs } from 'node:util';
import { writeCardSet } from '@crumbtrail/cards';
import { findGame, games } from '@crumbtrail/catalog';
import { type Card, type Game, sum } from '@crumbtrail/engine';
import { loadCardFile } from './card-file';
import { asUsage, UsageError } from './errors';

export async function cards([action, ...args]: string[]): Promise<number> {
  if (action === 'check') await check(args);
  else if (action === 'template') template(args);
  else throw new UsageError('cards needs "check" or "template".');
  return 0;
}

async function check(args: string[]): Promise<void> {
  const { values, positionals } = asUsage(() =>
    parseArgs({ args, allowPositionals: true, options: { json: { type: 'boolean' }, encoding: { type: 'string' } } }),
  );
  const [id, file, ...others] = positionals;
  if (id === undefined || file === undefined || others.length > 0)
    throw new UsageError('cards check needs a game and one file.');
  const game = gameCalled(id);
  const set = await loadCardFile(game, file, values.encoding);
  const sorted = set.cards.toSorted((a, b) => (a.id < b.id ? -1 : 1));
  if (values.json) return void process.stdout.write(`${JSON.stringify(sorted, null, 2)}\n`);

  const copies = sum(sorted.map(({ count }) => count));
  const verdict = `ok: ${sorted.length} different cards of ${game.title}, ${copies} in all. Its hash is ${set.hash}.`;
  process.stdout.write(`${[...listing(game, sorted), verdict].join('\n')}\n`);
}

function listing({ cardSchema }: Game, set: readonly Card[]): string[] {
  const idWidth = Math.max(...set.map(({ id }) => id.length));
  return set.map((card) => {
    const { id, count, kind, effect, numbers, links, names } = cardSchema.toRow(card);
    const amounts = Object.entries(numbers).flatMap(([name, value]) => (value > 0 ? `${name} ${value}` : []));
    const named = Object.entries(links).flatMap(([name, ids]) => (ids.length > 0 ? `${name} ${ids.join(' + ')}` : []));
    const facts = [kind, effect ?? [], amounts, named].flat().join(', ');
    return `${String(count).padStart(2)} × ${id.padEnd(idWidth)}  ${names.en} (${facts})`;
  });
}

function template(args: string[]): void {
  const [id, ...others] = args;
  if (id === undefined || others.length > 0) throw new UsageError('cards template needs a game.');
  const game = gameCalled(id);
  process.stdout.write(writeCardSet(game, game.houseCards));
}

function gameCalled(id: string): Game {
  const game = findGame(id);
  if (!game) throw new UsageError(`There is no game "${id}". Try ${games.map((known) => known.id).join(' or ')}.`);
  return game;
}
