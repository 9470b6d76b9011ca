import { BanGate } from '../features/account/BanGate';
import '@fontsource-variable/baloo-2';
import '@fontsource-variable/nunito';
import '@crumbtrail/ui/base.css';
import type { Metadata, Viewport } from 'next';
import type { ReactNode } from 'react';
import { PeopleOverlays } from '../features/people/Overlays';
import { RoundOverlay } from '../features/tournaments/RoundOverlay';
import { LanguageScript, Root } from '../shell/Root';
import { SessionProvider } from '../shell/SessionProvider';
import { UnlessScreen } from '../shell/UnlessScreen';

export const metadata: Metadata = { icons: { icon: '/icon.svg', apple: '/icons/192.png' } };
export const viewport: Viewport = { themeColor: '#170b1c' };

export default function Layout({ children }: { children: ReactNode }): ReactNode {
  return (
    // `LanguageScript` sets `lang` before hydration.
    <html lang="en" suppressHydrationWarning>
      <head>
        <LanguageScript />
      </head>
      <body>
        <Root>
          <UnlessScreen page={children}>
            <SessionProvider>
              <PeopleOverlays />
              <RoundOverlay />
              <BanGate>{children}</BanGate>
            </SessionProvider>
          </UnlessScreen>
        </Root>
      </body>
    </html>
  );
}
