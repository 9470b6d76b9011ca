import { API_ROOT } from '@crumbtrail/protocol';
import { LinkButton, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { setMessages } from './messages';

/** Where a comma marks decimals, Excel splits columns only at semicolons. */
export function Download({ route, children }: { route: string; children: ReactNode }): ReactNode {
  const { locale } = useText(setMessages);
  const separator = (0.5).toLocaleString(locale).includes(',') ? 'semicolon' : 'comma';
  return (
    <LinkButton href={`${API_ROOT}${route}?separator=${separator}`} download>
      {children}
    </LinkButton>
  );
}
