'use client';

import { LANGUAGE_SCRIPT, useArrivalInLanguage, useKeptFocus } from '@crumbtrail/ui';
import type { ReactNode } from 'react';

export function LanguageScript(): ReactNode {
  return <script suppressHydrationWarning dangerouslySetInnerHTML={{ __html: LANGUAGE_SCRIPT }} />;
}

/** What every page does, whatever it shows. */
export function Root({ children }: { children: ReactNode }): ReactNode {
  useArrivalInLanguage();
  useKeptFocus();
  return children;
}
