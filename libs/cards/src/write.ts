import type { Card, Game } from '@crumbtrail/engine';
import { stringify } from 'csv-stringify/sync';
import { allColumns, LANGUAGES } from './columns';
import { guardFormulas } from './formulas';

/** A file that reads back as the same set. Its byte order mark tells Excel that it is UTF-8. */
export function writeCardSet({ cardSchema }: Game, cards: readonly Card[], delimiter: ',' | ';' = ','): string {
  const rows = cards.map((card) => {
    const { id, kind, count, numbers, effect, links, names, fromRulebook } = cardSchema.toRow(card);
    const used = cardSchema.columnsOf(kind, effect);
    return [
      ...[id, kind, count],
      ...cardSchema.numbers.map(({ name }) => (used.includes(name) ? numbers[name] : '')),
      effect,
      ...cardSchema.links.map(({ name }) => links[name]?.join(' ')),
      ...LANGUAGES.map((language) => guardFormulas(names[language])),
      fromRulebook.join(' '),
    ];
  });
  return stringify([allColumns(cardSchema), ...rows], { bom: true, delimiter, record_delimiter: 'windows' });
}
