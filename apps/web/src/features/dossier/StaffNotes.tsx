import { type Dossier, MAX_NOTE_LENGTH } from '@crumbtrail/protocol';
import { Panel, TextArea, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { api } from '../../shared/api/api';
import { Form } from '../../shared/api/Form';
import { PagedList } from '../../shared/api/PagedList';
import { asStaff, WithNames } from '../moderation/PersonLink';
import styles from './Dossier.module.css';
import { dossierMessages } from './messages';

export function StaffNotes({ user: { id }, notes }: Dossier): ReactNode {
  const t = useText(dossierMessages);
  const params = { id };
  return (
    <Panel title={t('notes')}>
      <PagedList
        queryKey={['person-notes', id, notes.next]}
        live={notes}
        load={(after) => api('GET /people/:id/notes', { params, query: { after } })}
        shownAtFirst={5}
        keyOf={(note) => String(note.id)}
        whenEmpty={t('notes.empty')}
      >
        {({ by, at, text }) => (
          <div className={styles.row}>
            <p className={styles.note}>
              <bdi>{text}</bdi>
            </p>
            <small>
              <WithNames people={[asStaff(by)]}>{(name) => t('notes.by', { name, at })}</WithNames>
            </small>
          </div>
        )}
      </PagedList>
      <Form
        action={t('notes.add')}
        tone="quiet"
        onSubmit={(field) => api('POST /people/:id/notes', { params, body: { text: field('text') } })}
      >
        <TextArea name="text" label={t('notes.new')} rows={2} maxLength={MAX_NOTE_LENGTH} required />
      </Form>
    </Panel>
  );
}
