import { Timeline } from '@crumbtrail/client';
import { classes, Icon, Note, uiArt, useText } from '@crumbtrail/ui';
import { type ReactNode, useMemo } from 'react';
import { LoadError } from '../../shared/api/LoadStatus';
import { Notice } from '../../shell/Notice';
import { Viewer, type ViewerProps } from '../viewer/Viewer';
import type { Fault } from './check-record';
import { replayMessages } from './messages';
import styles from './Replay.module.css';
import { useBadge } from './use-badge';
import { verifiedEvents } from './verified-events';

interface RecordViewerProps extends Omit<ViewerProps, 'sheets'> {
  /** The key that the record names. */
  readonly signer: string;
  /** Null for a valid record, and undefined while it is being checked. */
  readonly fault: Fault | null | undefined;
  /** Shown if none of the record can be played. */
  readonly retryButton?: ReactNode;
}

/** The replay viewer with a verification badge. It plays only the events that passed the check, and reviews only a record that did. */
export function RecordViewer({
  replay,
  record,
  signer,
  fault,
  retryButton,
  notice,
  ...rest
}: RecordViewerProps): ReactNode {
  const t = useText(replayMessages);
  const { badge, keys } = useBadge(signer, fault);
  // A record from the server plays in full if the check merely could not run.
  const limit = fault?.kind === 'unchecked' && !replay.isLocal ? null : (fault ?? null);
  const sound = useMemo(() => ({ ...replay, events: verifiedEvents(replay.events, limit) }), [replay, limit]);
  const isPlayable = useMemo(() => new Timeline(sound.match, sound.events, 'spectator').last >= 0, [sound]);

  const seq = fault?.kind === 'event' ? String(fault.seq) : '';
  const verdict =
    badge === 'failed'
      ? t(`fault.${fault?.kind ?? 'unchecked'}`, { seq })
      : t(`verdict.${badge === 'stranger' && !keys.data ? 'unasked' : badge}`);
  const icon = uiArt.verdicts[badge];

  if (!isPlayable) {
    return (
      <Notice icon={icon} title={t('file.refused')} detail={verdict}>
        {retryButton}
      </Notice>
    );
  }
  const details = (
    <>
      <p className={styles[badge]}>
        <Icon name={icon} /> {verdict}
      </p>
      <LoadError query={keys} />
      <dl className={styles.signer}>
        <dt>{t(fault ? 'signer.claimed' : 'signer')}</dt>
        <dd>{signer}</dd>
      </dl>
      <Note>{t('proves')}</Note>
      <Note>{t('provesNot')}</Note>
    </>
  );
  const alarm = (badge === 'failed' || badge === 'stranger') && (
    <p className={classes(styles[badge], styles.alarm)} role="alert">
      {t(`alarm.${fault?.kind ?? 'stranger'}`, { seq })}
    </p>
  );
  return (
    <Viewer
      {...rest}
      replay={sound}
      record={fault !== undefined && limit === null ? record : undefined}
      notice={alarm || notice}
      sheets={[{ id: 'verdict', title: t(`badge.${badge}`), icon, content: details }]}
    />
  );
}
