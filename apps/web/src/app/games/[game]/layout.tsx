import { games } from '@crumbtrail/catalog';
import type { ReactNode } from 'react';

export const dynamicParams = false;

export function generateStaticParams(): { game: string }[] {
  return games.map(({ id }) => ({ game: id }));
}

export default function GameLayout({ children }: { children: ReactNode }): ReactNode {
  return children;
}
