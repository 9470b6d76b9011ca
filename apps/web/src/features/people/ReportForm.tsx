import { isAboutPair, MAX_CHAT_LENGTH, type Reason, REASONS } from '@crumbtrail/protocol';
import { Select, useText } from '@crumbtrail/ui';
import { type ReactNode, useState } from 'react';
import { api } from '../../shared/api/api';
import { errorCodeOf } from '../../shared/api/errors';
import { FieldError, Form, FormField } from '../../shared/api/Form';
import { useApiQuery } from '../../shared/api/use-api-query';
import { usePlayerNames } from '../../shared/games/seat-names';
import { useSession } from '../../shared/session/session';
import { useVisitor } from '../../shared/visitor/use-visitor';
import { reasonMessages } from '../reasons/messages';
import { ReasonPicker } from '../reasons/ReasonPicker';
import type { MenuSubject } from './menu-store';
import { peopleMessages } from './messages';

/** No id has a space. */
const [UNNAMED, TYPED] = ['not named', 'typed below'];

/** Reports a person, with what they said if they were seen at a table. A visitor with no session becomes a guest first. */
export function ReportForm({ person, tableId, onEnd }: MenuSubject & { onEnd: (isSent: boolean) => void }): ReactNode {
  const t = useText(peopleMessages);
  const ask = useText(reasonMessages);
  const visitor = useVisitor();
  const [reason, setReason] = useState<Reason>('abuse');
  const [second, setSecond] = useState(UNNAMED);
  const hasSecond = isAboutPair(reason);
  const tablemates = useTablemates({ person, tableId }, hasSecond);

  const send = async (field: (name: string) => string): Promise<void> => {
    const [note, otherName] = ['note', 'otherName'].map((name) => field(name).trim() || undefined);
    const other = hasSecond && tablemates.has(second) ? second : undefined;
    await visitor.signInQuietly();
    try {
      const body = { reason, note, otherName };
      if (tableId && person.id)
        await api('POST /tables/:id/reports', { params: { id: tableId }, body: { ...body, user: person.id, other } });
      else await api('POST /players/:name/reports', { params: { name: person.name }, body });
    } catch (error) {
      const isAboutName = otherName && ['not-found', 'malformed'].includes(errorCodeOf(error));
      throw isAboutName ? new FieldError('otherName', t('report.other.unknown')) : error;
    }
    onEnd(true);
  };
  return (
    <Form action={t('report.send')} cancel={{ label: t('cancel'), onPress: () => onEnd(false) }} onSubmit={send}>
      <ReasonPicker
        // Timing is about a moment at a table.
        options={REASONS.filter((one) => one !== 'timing' || tableId)}
        value={reason}
        onChange={setReason}
      />
      {hasSecond && tablemates.size > 0 && (
        <Select
          label={ask('other', { reason })}
          options={[UNNAMED, ...tablemates.keys(), TYPED]}
          value={second}
          nameOf={(id) => tablemates.get(id) ?? (id === TYPED ? t('report.other.typed') : ask('unnamed'))}
          onChange={setSecond}
        />
      )}
      {hasSecond && (tablemates.size === 0 || second === TYPED) && (
        <FormField name="otherName" label={t('report.other.name')} required={false} autoComplete="off" />
      )}
      <FormField name="note" label={t('report.note')} required={false} maxLength={MAX_CHAT_LENGTH} autoComplete="off" />
    </Form>
  );
}

/** The names, by id, of the people at the table other than the viewer and this person. */
function useTablemates({ person, tableId }: MenuSubject, isWanted: boolean): Map<string, string> {
  const { user } = useSession();
  const enabled = isWanted && tableId !== undefined;
  const players = useApiQuery('GET /tables/:id', { params: { id: tableId ?? '' } }, { enabled }).data?.players ?? [];
  const names = usePlayerNames(players);
  return new Map(
    players.flatMap((player, seat) =>
      player?.id && player.name && player.id !== person.id && player.id !== user?.id
        ? [[player.id, names[seat] ?? ''] as const]
        : [],
    ),
  );
}
