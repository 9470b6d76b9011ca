import { known } from '@crumbtrail/engine';
import { type GameTable, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { Panel } from '../site/Panel';
import { setMessages } from './messages';
import styles from './Sets.module.css';

/** Drawn from the schema that checks a file. */
export function ColumnGuide({ game: { game } }: { game: GameTable }): ReactNode {
  const t = useText(setMessages);
  const { kinds, numbers, links } = game.cardSchema;
  const columns = [
    ['id', t('column.id')],
    ['count', t('column.count')],
    ...numbers.map(({ name, most }) => [name, t('column.number', { most })]),
    ...links.map(({ name, kind, size }) => [name, t('column.link', { kind, size })]),
    ['name_en name_pl name_pt', t('column.names')],
  ];
  const effects = Object.entries(kinds).map(([kind, allowed]) => [
    kind,
    t.either([...known(allowed), ...(allowed.includes(null) ? [t('column.empty')] : [])]),
  ]);
  return (
    <div className={styles.sides}>
      <Panel title={t('columns')}>
        <Terms terms={columns} />
      </Panel>
      <Panel title={t('column.kinds')}>
        <Terms terms={effects} />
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
