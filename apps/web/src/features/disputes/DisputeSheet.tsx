import { MAX_NOTE_LENGTH } from '@crumbtrail/protocol';
import { Button, LinkButton, Note, TextArea, useDraft, useText } from '@crumbtrail/ui';
import { type ReactNode, useState } from 'react';
import { api } from '../../shared/api/api';
import { ErrorLine } from '../../shared/api/ErrorLine';
import { errorCodeOf } from '../../shared/api/errors';
import { LoadStatus } from '../../shared/api/LoadStatus';
import { useApiMutation } from '../../shared/api/use-api-mutation';
import { useApiQuery } from '../../shared/api/use-api-query';
import type { MatchWithUi } from '../../shared/games/match-with-ui';
import { addresses } from '../../shared/navigation/addresses';
import styles from './Disputes.module.css';
import { FindingCard } from './FindingCard';
import { FindingText } from './FindingText';
import { disputeMessages } from './messages';
import { useDisputeWording } from './use-dispute-wording';

/** Shows the server's findings for a chain, which answer most complaints, and then the form to file a dispute. */
export function DisputeSheet({ match, seq }: { match: MatchWithUi; seq: number }): ReactNode {
  const t = useText(disputeMessages);

  const words = useDisputeWording(match);
  const query = useApiQuery('GET /matches/:id/findings/:seq', { params: { id: match.id, seq } });
  if (!query.data) return <LoadStatus query={query} />;
  const { chain, findings, isDisputed } = query.data;
  return (
    <div className={styles.sheet}>
      <h3>{t('saw', { chain: words.chain(chain.number) })}</h3>
      {findings.map((finding, index) => (
        <FindingCard key={index}>
          <FindingText finding={finding} match={match} />
        </FindingCard>
      ))}
      <Note>{t(`policy.${findings[0]?.suggestion.outcome ?? 'dismissed'}`)}</Note>
      {isDisputed ? (
        <>
          <p role="status">{t.rich('filed')}</p>
          <LinkButton href={addresses.disputes} target="_blank">
            {t('follow')}
          </LinkButton>
        </>
      ) : (
        <Filing matchId={match.id} seq={seq} draftKey={`${match.id} ${String(match.seat)} ${chain.number}`} />
      )}
    </div>
  );
}

function Filing({ matchId, seq, draftKey }: { matchId: string; seq: number; draftKey: string }): ReactNode {
  const t = useText(disputeMessages);
  const mutation = useApiMutation();
  const [text, setText] = useDraft(draftKey);
  const [isOpen, setOpen] = useState(text !== '');

  if (!isOpen) return <Button onPress={() => setOpen(true)}>{t('still')}</Button>;

  const file = (): Promise<unknown> =>
    api('POST /matches/:id/disputes', { params: { id: matchId }, body: { seq, text } });
  return (
    <>
      <TextArea
        label={t('text')}
        value={text}
        maxLength={MAX_NOTE_LENGTH}
        autoFocus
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
