import type { Page } from '@crumbtrail/protocol';
import { Button, classes, useText } from '@crumbtrail/ui';
import { type ReactNode, useState } from 'react';
import { siteMessages } from './messages';
import { TroubleLine } from './Notice';
import styles from './Panel.module.css';
import { useErrand } from './use-errand';

export function Panel({
  title,
  isTitleHidden,
  className,
  children,
}: {
  title: string;
  isTitleHidden?: boolean;
  className?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <section className={classes(styles.panel, className)} aria-label={title}>
      {!isTitleHidden && <h2>{title}</h2>}
      {children}
    </section>
  );
}

/** A page's heading, and its panels side by side where there is room. */
export function Panels({ heading, children }: { heading: ReactNode; children: ReactNode }): ReactNode {
  return (
    <div className={styles.panels}>
      <header>{heading}</header>
      {children}
    </div>
  );
}

/** Panels that stay one above the other. */
export function Column({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.column}>{children}</div>;
}

export function Hint({ children }: { children: ReactNode }): ReactNode {
  return <p className={styles.hint}>{children}</p>;
}

interface PagedListProps<Item> {
  /** Null while it loads. It may be replaced by a newer one. */
  readonly first: Page<Item> | null | undefined;
  readonly more: (after: string) => Promise<Page<Item>>;
  readonly keyOf: (item: Item) => string;
  readonly whenEmpty: string;
  readonly children: (item: Item, index: number) => ReactNode;
}

export function PagedList<Item>({ first, more, keyOf, whenEmpty, children }: PagedListProps<Item>): ReactNode {
  const t = useText(siteMessages);
  const errand = useErrand();
  const [later, setLater] = useState<readonly Page<Item>[]>([]);
  if (!first) return <Hint>{t('list.loading')}</Hint>;
  const items = [
    ...new Map([first, ...later].flatMap((page) => page.items.map((item) => [keyOf(item), item] as const))),
  ];
  const { next } = later.at(-1) ?? first;
  if (items.length === 0) return <Hint>{whenEmpty}</Hint>;
  return (
    <>
      <Rows>
        {items.map(([key, item], index) => (
          <li key={key}>{children(item, index)}</li>
        ))}
      </Rows>
      {next && (
        <Button onPress={() => errand.run(async () => setLater([...later, await more(next)]))}>{t('list.more')}</Button>
      )}
      <TroubleLine trouble={errand.trouble} />
    </>
  );
}

export function Rows({ children }: { children: ReactNode }): ReactNode {
  return <ol className={styles.rows}>{children}</ol>;
}

/** The part of a row that takes up the slack: a name, and a line about it. */
export function RowWords({ title, detail }: { title: ReactNode; detail?: ReactNode }): ReactNode {
  return (
    <span className={styles.words}>
      <b>{title}</b> <small>{detail}</small>
    </span>
  );
}
