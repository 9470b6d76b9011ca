import { replaceAt } from '@crumbtrail/engine';
import { isAboutPair, type MatchInfo, MAX_NOTE_LENGTH, type Reason } from '@crumbtrail/protocol';
import { Button, Select, TextArea, useDraft, useText } from '@crumbtrail/ui';
import { type ReactNode, useState } from 'react';
import { api } from '../../shared/api/api';
import { ErrorLine } from '../../shared/api/ErrorLine';
import { errorCodeOf } from '../../shared/api/errors';
import { useApiMutation } from '../../shared/api/use-api-mutation';
import { usePlayerNames } from '../../shared/games/seat-names';
import { reasonMessages } from '../reasons/messages';
import styles from './Disputes.module.css';
import { disputeMessages } from './messages';

const UNNAMED = -1;

interface DisputeFormProps {
  readonly match: MatchInfo;
  readonly seq: number;
  readonly reason: Reason;
  /** What has been entered outlives the sheet, which a prompt can close. */
  readonly draftKey: string;
}

/** The seats of the other people in a match. */
export function rivalSeatsIn({ players, seat: own }: MatchInfo): number[] {
  return players.flatMap(({ bot }, seat) => (bot || seat === own ? [] : seat));
}

export function DisputeForm({ match, seq, reason, draftKey }: DisputeFormProps): ReactNode {
  const t = useText(disputeMessages);
  const ask = useText(reasonMessages);
  const names = usePlayerNames(match.players);
  const mutation = useApiMutation();
  const [text, setText] = useDraft(draftKey);
  const [drafted, setDrafted] = useDraft(`${draftKey} seats`);
  const [insists, setInsists] = useState(text !== '');
  if (reason === 'timing' && !insists) return <Button onPress={() => setInsists(true)}>{t('still')}</Button>;

  const rivals = rivalSeatsIn(match);
  const [first = UNNAMED, second = UNNAMED] = drafted ? drafted.split(' ').map(Number) : [];
  const chosen = [first, second === first ? UNNAMED : second];
  const asked = chosen.slice(0, reason === 'timing' ? 0 : Math.min(isAboutPair(reason) ? 2 : 1, rivals.length));
  const seats = asked.filter((seat) => seat !== UNNAMED);
  const file = (): Promise<unknown> =>
    api('POST /matches/:id/disputes', { params: { id: match.id }, body: { seq, text, reason, seats } });
  return (
    <>
      {asked.length > 0 && (
        <div className={styles.people}>
          {asked.map((value, index) => (
            <Select
              key={index}
              label={index === 0 ? ask('who') : ask('other', { reason })}
              options={[UNNAMED, ...rivals.filter((seat) => index === 0 || seat !== first)]}
              value={value}
              nameOf={(seat) => names[seat] ?? ask('unnamed')}
              onChange={(seat) => setDrafted(() => replaceAt(chosen, index, seat).join(' '))}
            />
          ))}
        </div>
      )}
      <TextArea
        label={t('text')}
        value={text}
        maxLength={MAX_NOTE_LENGTH}
        // Otherwise it would take the focus from the reasons, among which the arrow keys move.
        autoFocus={reason === 'timing' && text === ''}
        onChange={({ target }) => setText(() => target.value)}
      />
      <ErrorLine
        error={mutation.error}
        text={errorCodeOf(mutation.error) === 'rate-limited' ? t('tooMany') : undefined}
      />
      <Button tone="gold" isLocked={mutation.isPending} onPress={() => mutation.run(file)}>
        {t('file')}
      </Button>
    </>
  );
}
