import type { ReactNode } from 'react';
import art from './art.json';
import { classes } from './classes';
import styles from './Icon.module.css';

export const uiArt = art;

/** The build names it after its content. The development server does not. */
const ART_FOLDER = process.env.NEXT_PUBLIC_ART_FOLDER ?? '/art';

/** Marks the icons in a game's art.json as being in that game's own sprite, which no other game's table fetches. */
export function inSprite<Art extends object>(game: string, names: Art): Art {
  return JSON.parse(JSON.stringify(names), (_key, value: unknown) =>
    typeof value === 'string' ? `${game}/${value}` : value,
  ) as Art;
}

function spriteAddress(name: string): string {
  return name.includes('/') ? `${ART_FOLDER}/${name.replace('/', '.svg#')}` : `${ART_FOLDER}/site.svg#${name}`;
}

export function Icon({ name, className }: { name: string; className?: string }): ReactNode {
  return (
    <svg className={classes(styles.icon, className)} aria-hidden>
      <use href={spriteAddress(name)} />
    </svg>
  );
}

/** An icon for an element that React does not draw. */
export function pictureOf(icon: string): SVGElement {
  const picture = document.createElementNS('http://www.w3.org/2000/svg', 'svg');
  picture.appendChild(document.createElementNS(picture.namespaceURI, 'use')).setAttribute('href', spriteAddress(icon));
  return picture;
}
