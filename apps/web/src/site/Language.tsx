'use client';

import { LANGUAGE_SCRIPT, useArrivalInLanguage } from '@crumbtrail/ui';
import type { ReactNode } from 'react';

export function LanguageScript(): ReactNode {
  return <script suppressHydrationWarning dangerouslySetInnerHTML={{ __html: LANGUAGE_SCRIPT }} />;
}

export function InLanguage({ children }: { children: ReactNode }): ReactNode {
  useArrivalInLanguage();
  return children;
}
