import type { Table } from '@crumbtrail/protocol';
import { Button, LinkButton, Panel, Panels, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { api } from '../../shared/api/api';
import { ErrorLine } from '../../shared/api/ErrorLine';
import { errorCodeOf } from '../../shared/api/errors';
import { useApiMutation } from '../../shared/api/use-api-mutation';
import { addresses } from '../../shared/navigation/addresses';
import { useSession } from '../../shared/session/session';
import { takeSeat } from '../../shared/table-settings/seats';
import { NameField } from '../../shared/visitor/NameField';
import { useVisitor } from '../../shared/visitor/use-visitor';
import { Page } from '../../shell/Page';
import { isAssigned } from './is-assigned';
import { tableMessages } from './messages';
import { useIsRemoved, useIsWaiting } from './use-standing';
import styles from './WaitingRoom.module.css';

/** A name field and a button that signs the visitor in and then calls `then`. */
function NameAndGo({
  table,
  action,
  then,
}: {
  table?: Table;
  action: string;
  then?: () => Promise<unknown>;
}): ReactNode {
  const visitor = useVisitor(table?.players);
  const mutation = useApiMutation();
  const t = useText(tableMessages);
  const { user } = useSession();
  const go = (): void => {
    if (visitor.isNameValid) mutation.run(() => visitor.signIn().then(then));
  };
  if (table?.rated && !user?.account)
    return (
      <LinkButton tone="gold" className={styles.main} href={addresses.signUpFor(addresses.table(table.id))}>
        {t('rated.signUp')}
      </LinkButton>
    );
  return (
    <>
      <NameField visitor={visitor} onEnter={go} />
      <Button tone="gold" className={styles.main} isLocked={mutation.isPending} onPress={go}>
        {action}
      </Button>
      {/* The page may still show a free seat: someone was quicker, or the host has blocked the viewer. */}
      <ErrorLine error={mutation.error} text={errorCodeOf(mutation.error) === 'full' ? t('sit.failed') : undefined} />
    </>
  );
}

/** The waiting room's panel for a visitor with no seat. */
export function Join({ table, pitch }: { table: Table; pitch: string }): ReactNode {
  const t = useText(tableMessages);
  const isWaiting = useIsWaiting(table);
  const hasRoom = table.players.includes(null);
  const isRemoved = useIsRemoved(table);
  if (isRemoved)
    return (
      <Panel title={t('gone.title', { why: 'removed' })}>
        <p role="alert">{t('gone.removed')}</p>
      </Panel>
    );
  return (
    <Panel title={t('invited')}>
      <p>{isWaiting ? t('next.full') : pitch}</p>
      {!isWaiting && (
        <NameAndGo
          table={table}
          action={t(!hasRoom ? 'next.ask' : table.rated ? 'sit.rated' : 'sit')}
          then={() => (hasRoom ? takeSeat(table) : askForNextMatch(table))}
        />
      )}
    </Panel>
  );
}

/** Lets a spectator at a hosted table ask for a seat in the next one. */
export function JoinNext({ table }: { table: Table }): ReactNode {
  const t = useText(tableMessages);
  const mutation = useApiMutation();
  const isWaiting = useIsWaiting(table);
  // A private table shows strangers its rated match, but not its key.
  if (useIsRemoved(table) || isAssigned(table) || (table.visibility === 'private' && !table.key)) return null;
  return (
    <div className={styles.latecomer}>
      {isWaiting ? (
        <>
          <p>{t('next.waiting')}</p>
          <Button
            onPress={() => mutation.run(() => api('DELETE /tables/:id/latecomers', { params: { id: table.id } }))}
          >
            {t('next.withdraw')}
          </Button>
          <ErrorLine error={mutation.error} />
        </>
      ) : (
        <NameAndGo table={table} action={t('next.ask')} then={() => askForNextMatch(table)} />
      )}
    </div>
  );
}

/** Asks for a name, since a private table's key can only be redeemed by a signed-in user. */
export function PrivateTableGate(): ReactNode {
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

function askForNextMatch({ id }: Table): Promise<Table> {
  return api('POST /tables/:id/latecomers', { params: { id } });
}
