import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { findNewestRules } from '@crumbtrail/catalog';
import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import { readCardCsv, readCardFile, writeCardCsv } from '../src';

export const popcorn = findNewestRules('popcorn');
export const happyHour = findNewestRules('happy-hour');

/** A house set as rows of cells, with its header first. */
export const gridOf = (game) => parse(writeCardCsv(game, game.houseCards), { bom: true });

/** The house set with some cells changed, by id and column. An id that it lacks adds a row, and null removes one. */
export function changed(game, changes) {
  const [header, ...rows] = gridOf(game);
  const added = Object.keys(changes).filter((id) => !rows.some((row) => row[0] === id));
  const body = [...rows, ...added.map((id) => header.map((column) => (['id', 'name_en'].includes(column) ? id : '')))]
    .filter(([id]) => changes[id] !== null)
    .map((row) => row.map((cell, index) => changes[row[0]]?.[header[index]] ?? cell));
  return [header, ...body];
}

export const csv = (grid, options = {}) => stringify(grid, options);

export function inCodePage(text, codePage) {
  const all = Uint8Array.from({ length: 256 }, (_, byte) => byte);
  const letters = new TextDecoder(codePage).decode(all, { stream: true });
  return Buffer.from([...text].map((letter) => letters.indexOf(letter)));
}

/** Takes a grid or CSV text. */
export const read = (game, file) => readCardCsv(game, Array.isArray(file) ? csv(file) : file);

export const readBytes = (game, bytes, encoding) => readCardFile(game, Buffer.from(bytes), encoding);
export const fixture = (name) => readFileSync(join(__dirname, 'fixtures', name));

export const cardIn = (reading, id) => reading.cards.find((card) => card.id === id);
export const faultsOf = (reading) => (reading.faults ?? []).map(({ code, row, column }) => [code, row, column]);
