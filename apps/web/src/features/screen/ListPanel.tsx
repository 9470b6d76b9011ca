import { useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { screenMessages } from './messages';
import styles from './Scenes.module.css';
import { usePage } from './use-page';

interface ListPanelProps<Item> {
  readonly title: string;
  /** Beside the title. */
  readonly aside?: ReactNode;
  readonly all: readonly Item[];
  readonly pageSize: number;
  readonly className: string | undefined;
  readonly children: (item: Item) => ReactNode;
}

/** A titled list, one page at a time. */
export function ListPanel<Item>({ title, aside, all, pageSize, className, children }: ListPanelProps<Item>): ReactNode {
  const t = useText(screenMessages);
  const { items, page, pages } = usePage(all, pageSize);
  return (
    <section className={styles.panel}>
      <header>
        <h2>{title}</h2>
        {pages > 1 && <span>{t('page', { page, pages })}</span>}
        {aside}
      </header>
      <ol key={page} className={className} aria-label={title}>
        {items.map(children)}
      </ol>
    </section>
  );
}
