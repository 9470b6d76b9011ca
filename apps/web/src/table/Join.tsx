import type { Table } from '@crumbtrail/protocol';
import { Button, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { useSession } from '../session/session';
import { api } from '../site/api';
import { TroubleLine } from '../site/Notice';
import { Page } from '../site/Page';
import { Panel, Panels } from '../site/Panel';
import { useErrand } from '../site/use-errand';
import { NameField } from '../visitor/NameField';
import { useVisitor } from '../visitor/use-visitor';
import styles from './Gathering.module.css';
import { tableMessages } from './messages';

/** A name, and one button that signs the visitor in and then acts. */
function NameAndGo({ action, then }: { action: string; then?: () => Promise<unknown> }): ReactNode {
  const visitor = useVisitor();
  const errand = useErrand();
  const go = (): void => {
    if (visitor.isNameValid) errand.run(() => visitor.signIn().then(then));
  };
  return (
    <>
      <NameField visitor={visitor} onEnter={go} />
      <Button tone="gold" className={styles.main} isLocked={errand.isBusy} onPress={go}>
        {action}
      </Button>
      <TroubleLine trouble={errand.trouble} />
    </>
  );
}

/** For someone with no seat at a table that is gathering. */
export function Join({ table, pitch }: { table: Table; pitch: string }): ReactNode {
  const t = useText(tableMessages);
  const isWaiting = useIsWaiting(table);
  const hasRoom = table.players.includes(null);
  return (
    <Panel title={t('invited')}>
      <p>{isWaiting ? t('next.full') : pitch}</p>
      {!isWaiting && (
        <NameAndGo
          action={t(hasRoom ? 'sit' : 'next.ask')}
          then={() => (hasRoom ? api.sit(table.id) : api.waitForNext(table.id, true))}
        />
      )}
    </Panel>
  );
}

/** For someone who has come in the middle of a friendly match. */
export function JoinNext({ table }: { table: Table }): ReactNode {
  const t = useText(tableMessages);
  const errand = useErrand();
  return (
    <div className={styles.latecomer}>
      {useIsWaiting(table) ? (
        <>
          <p>{t('next.waiting')}</p>
          <Button onPress={() => errand.run(() => api.waitForNext(table.id, false))}>{t('next.withdraw')}</Button>
        </>
      ) : (
        <NameAndGo action={t('next.ask')} then={() => api.waitForNext(table.id, true)} />
      )}
    </div>
  );
}

/** A private table shows nothing until its visitor has a name, which the key is then given to. */
export function Doorstep(): ReactNode {
  const t = useText(tableMessages);
  return (
    <Page title={t('private')}>
      <Panels heading={<h1>{t('private')}</h1>}>
        <Panel title={t('invited')}>
          <NameAndGo action={t('private.enter')} />
        </Panel>
      </Panels>
    </Page>
  );
}

function useIsWaiting({ latecomers }: Table): boolean {
  const { user } = useSession();
  return latecomers.some(({ id }) => id === user?.id);
}
