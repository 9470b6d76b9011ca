import type { Table } from '@crumbtrail/protocol';
import { Button, onDemand, useText } from '@crumbtrail/ui';
import { type ReactNode, useState } from 'react';
import { showOnTvMessages } from './button-messages';

const ScreenLink = onDemand(() => import('./ScreenLink')).part(({ ScreenLink }) => ScreenLink);

/** Opens the link to a table's screen. A page that watches the `table` gives it, and otherwise it is loaded. */
export function ShowOnTv(props: { tableId: string; table?: Table }): ReactNode {
  const t = useText(showOnTvMessages);
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button aria-expanded={isOpen} onPress={() => setOpen(!isOpen)}>
        {t('show')}
      </Button>
      {isOpen && <ScreenLink {...props} />}
    </>
  );
}
