import { useEffect, useState } from 'react';
import { PAGE_MS } from './timing';

export interface Page<Item> {
  readonly items: readonly Item[];
  /** From 1. */
  readonly page: number;
  readonly pages: number;
}

/** Nobody can scroll the screen, so a long list turns its own pages. */
export function usePage<Item>(all: readonly Item[], size: number): Page<Item> {
  const [turns, setTurns] = useState(0);
  const pages = Math.max(1, Math.ceil(all.length / size));
  const isLong = pages > 1;
  useEffect(() => {
    if (!isLong) return;
    const timer = setInterval(() => setTurns((count) => count + 1), PAGE_MS);
    return () => clearInterval(timer);
  }, [isLong]);
  const index = turns % pages;
  const evenSize = Math.ceil(all.length / pages);
  return { items: all.slice(index * evenSize, (index + 1) * evenSize), page: index + 1, pages };
}
