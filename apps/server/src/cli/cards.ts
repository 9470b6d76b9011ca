import { writeFile } from 'node:fs/promises';
import { extname } from 'node:path';
import { writeCardCsv, writeCardWorkbook } from '@crumbtrail/cards';
import { type Card, type Game, sum } from '@crumbtrail/engine';
import type { CardEncoding } from '@crumbtrail/protocol';
import { CommandFailed, messageOf, UsageError } from '../platform/command-errors';
import { loadCardFile } from './card-file';

export interface CheckOptions {
  readonly json?: boolean;
  readonly encoding?: CardEncoding;
}

export async function checkCards(game: Game, file: string, { json, encoding }: CheckOptions): Promise<void> {
  const set = await loadCardFile(game, file, encoding);
  const sorted = set.cards.toSorted((a, b) => (a.id < b.id ? -1 : 1));
  if (json) return void process.stdout.write(`${JSON.stringify(sorted, null, 2)}\n`);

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

export async function writeTemplate(game: Game, file?: string): Promise<void> {
  if (file === undefined) return void process.stdout.write(writeCardCsv(game, game.houseCards));
  const extension = extname(file).toLowerCase();
  if (extension !== '.xlsx' && extension !== '.csv') throw new UsageError('--output must end in .xlsx or .csv.');
  const content = await (extension === '.xlsx' ? writeCardWorkbook : writeCardCsv)(game, game.houseCards);
  await writeFile(file, content).catch((error: unknown) => {
    throw new CommandFailed(`Cannot write ${file}: ${messageOf(error)}`);
  });
  process.stderr.write(`Wrote ${file}.\n`);
}
