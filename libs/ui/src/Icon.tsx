import type { ReactNode } from 'react';
import art from './art.json';
import { classes } from './classes';
import styles from './Icon.module.css';

export const uiArt = art;

/** The build gathers every icon named in an art.json into this one file. */
export function spriteAddress(name: string): string {
  return `/art.svg#${name}`;
}

export function Icon({ name, className }: { name: string; className?: string }): ReactNode {
  return (
    <svg className={classes(styles.icon, className)} aria-hidden>
      <use href={spriteAddress(name)} />
    </svg>
  );
}
