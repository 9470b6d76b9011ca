import { loadNewestRules } from '@crumbtrail/catalog/lazy';
import { known } from '@crumbtrail/engine';
import { type GameInfo, Link, Panel, useText } from '@crumbtrail/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { LoadStatus } from '../../shared/api/LoadStatus';
import { addresses } from '../../shared/navigation/addresses';
import { setMessages } from './messages';
import styles from './Sets.module.css';

/** Explains a card file's columns, from the schema that checks them. */
export function ColumnGuide({ game: { id } }: { game: GameInfo }): ReactNode {
  const t = useText(setMessages);
  const query = useQuery({ queryKey: ['newest-rules', id], queryFn: () => loadNewestRules(id), staleTime: 'static' });
  const game = query.data;
  if (!game) return <LoadStatus query={query} />;
  const { kinds, numbers, links } = game.cardSchema;
  const columns = [
    ['id', t('column.id')],
    ['count', t('column.count')],
    ...numbers.map(({ name, most }) => [name, t('column.number', { most })]),
    ...links.map(({ name, kind, size }) => [name, t('column.link', { kind, size })]),
    ['name_en name_pl name_pt', t('column.names')],
  ];
  const withExample = (kind: string, effect: string): string => {
    const example = game.houseCards
      .map((card) => game.cardSchema.toRow(card))
      .find((row) => row.kind === kind && row.effect === effect);
    return example ? `${effect} (${example.names[t.locale]})` : effect;
  };
  const effects = Object.entries(kinds).map(([kind, allowed]) => [
    kind,
    t.either([
      ...known(allowed).map((effect) => withExample(kind, effect)),
      ...(allowed.includes(null) ? [t('column.empty')] : []),
    ]),
  ]);
  return (
    <div className={styles.sides}>
      <Panel title={t('columns')}>
        <Terms terms={columns} />
      </Panel>
      <Panel title={t('column.kinds')}>
        <Terms terms={effects} />
        <Link href={addresses.cards(game.id)}>{t('column.gallery')}</Link>
      </Panel>
    </div>
  );
}

function Terms({ terms }: { terms: readonly string[][] }): ReactNode {
  return (
    <dl className={styles.terms}>
      {terms.map(([term, meaning]) => (
        <div key={term}>
          <dt>
            <code>{term}</code>
          </dt>
          <dd>{meaning}</dd>
        </div>
      ))}
    </dl>
  );
}
