import '@fontsource-variable/baloo-2';
import '@fontsource-variable/nunito';
import '@crumbtrail/ui/base.css';
import type { Metadata, Viewport } from 'next';
import type { ReactNode } from 'react';
import { SessionProvider } from '../session/SessionProvider';
import { LanguageScript, Root } from '../site/Root';

export const metadata: Metadata = { icons: { icon: '/icon.svg', apple: '/icons/192.png' } };
export const viewport: Viewport = { themeColor: '#170b1c' };

export default function Layout({ children }: { children: ReactNode }): ReactNode {
  return (
    // The script sets `lang` before React arrives.
    <html lang="en" suppressHydrationWarning>
      <head>
        <LanguageScript />
      </head>
      <body>
        <Root>
          <SessionProvider>{children}</SessionProvider>
        </Root>
      </body>
    </html>
  );
}
