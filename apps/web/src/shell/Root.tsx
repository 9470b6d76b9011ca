'use client';

import { ErrorBoundary, LANGUAGE_SCRIPT, useFocusRecovery, useInitialLanguage, useIsPrerendered } from '@crumbtrail/ui';
import { QueryClientProvider } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { createQueryClient } from '../shared/api/query-client';
import { Crashed } from './Notice';

export function LanguageScript(): ReactNode {
  return <script suppressHydrationWarning dangerouslySetInnerHTML={{ __html: LANGUAGE_SCRIPT }} />;
}

/** Sets up the language, focus handling and the query cache for every page. */
export function Root({ children }: { children: ReactNode }): ReactNode {
  useInitialLanguage();
  useFocusRecovery();
  const isPrerendered = useIsPrerendered();
  const [queryClient] = useState(createQueryClient);
  return (
    <QueryClientProvider client={queryClient}>
      {/* A page shows before its script has come. What was typed or pressed until then would be lost. */}
      <fieldset role="none" disabled={isPrerendered} className="page-controls">
        {/* app/error.tsx does not cover the layout. This also puts the frame in the script that all pages share. */}
        <ErrorBoundary fallback={<Crashed />}>{children}</ErrorBoundary>
      </fieldset>
    </QueryClientProvider>
  );
}
