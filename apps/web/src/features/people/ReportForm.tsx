import { MAX_CHAT_LENGTH } from '@crumbtrail/protocol';
import { useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { api } from '../../shared/api/api';
import { Form, FormField } from '../../shared/api/Form';
import { useVisitor } from '../../shared/visitor/use-visitor';
import type { MenuSubject } from './menu-store';
import { peopleMessages } from './messages';

/** Reports a person, with what they said if they were seen at a table. A visitor with no session becomes a guest first. */
export function ReportForm({ person, tableId, onEnd }: MenuSubject & { onEnd: (isSent: boolean) => void }): ReactNode {
  const t = useText(peopleMessages);
  const visitor = useVisitor();
  const send = async (field: (name: string) => string): Promise<void> => {
    const note = field('note').trim() || undefined;
    await visitor.signInQuietly();
    if (tableId && person.id)
      await api('POST /tables/:id/reports', { params: { id: tableId }, body: { user: person.id, note } });
    else await api('POST /players/:name/reports', { params: { name: person.name }, body: { note } });
    onEnd(true);
  };
  return (
    <Form action={t('report.send')} cancel={{ label: t('cancel'), onPress: () => onEnd(false) }} onSubmit={send}>
      <FormField
        name="note"
        label={t('report.note')}
        required={false}
        maxLength={MAX_CHAT_LENGTH}
        autoComplete="off"
        autoFocus
      />
    </Form>
  );
}
