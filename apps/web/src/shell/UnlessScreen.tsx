'use client';

import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';
import { isScreenPath } from '../shared/navigation/addresses';

/** The room's screen is nobody's, so it gets its bare `page`: no session, and nothing that opens over other pages. */
export function UnlessScreen({ page, children }: { page: ReactNode; children: ReactNode }): ReactNode {
  return isScreenPath(usePathname()) ? page : children;
}
