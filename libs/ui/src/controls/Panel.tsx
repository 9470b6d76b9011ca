import type { ReactNode } from 'react';
import { classes } from './classes';
import styles from './Panel.module.css';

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

export function Rows({ children }: { children: ReactNode }): ReactNode {
  return <ol className={styles.rows}>{children}</ol>;
}

/** A row's title and detail, which fill its spare width. */
export function RowText({ title, detail }: { title: ReactNode; detail?: ReactNode }): ReactNode {
  return (
    <span className={styles.words}>
      <b>{title}</b> <small>{detail}</small>
    </span>
  );
}
