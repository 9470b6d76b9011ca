import type { ReactNode } from 'react';
import art from './art.json';
import { classes } from './classes';
import styles from './Icon.module.css';

export const uiArt = art;

/** Marks the icons in a game's art.json as being in that game's own sprite, which no other game's table fetches. */
export function inSprite<Art extends object>(game: string, names: Art): Art {
  return JSON.parse(JSON.stringify(names), (_key, value: unknown) =>
    typeof value === 'string' ? `${game}/${value}` : value,
  ) as Art;
}

export function spriteAddress(name: string): string {
  return name.includes('/') ? `/art/${name.replace('/', '.svg#')}` : `/art/site.svg#${name}`;
}

export function Icon({ name, className }: { name: string; className?: string }): ReactNode {
  return (
    <svg className={classes(styles.icon, className)} aria-hidden>
      <use href={spriteAddress(name)} />
    </svg>
  );
}
