import { gameIds } from '@crumbtrail/catalog/lazy';
import type { ReactNode } from 'react';

export const dynamicParams = false;

export function generateStaticParams(): { game: string }[] {
  return gameIds.map((game) => ({ game }));
}

export default function GameLayout({ children }: { children: ReactNode }): ReactNode {
  return children;
}
