import { Timeline } from '@crumbtrail/client';
import { classes, Icon, Note, uiArt, useText } from '@crumbtrail/ui';
import { type ReactNode, useMemo } from 'react';
import { Notice } from '../site/Notice';
import { Viewer, type ViewerProps } from '../viewer/Viewer';
import type { Fault } from './check-record';
import { replayMessages } from './messages';
import styles from './Replay.module.css';
import { soundPart } from './sound-part';
import { useBadge } from './use-badge';

interface RecordViewerProps extends Omit<ViewerProps, 'sheets'> {
  /** The key that the record names. */
  readonly signer: string;
  /** Null for a sound record, and undefined while it is being checked. */
  readonly fault: Fault | null | undefined;
  /** What to offer when none of it can be played. */
  readonly wayOut?: ReactNode;
}

/** The viewer with a record's badge. It plays no further than the record is sound. */
export function RecordViewer({ reel, signer, fault, wayOut, notice, ...rest }: RecordViewerProps): ReactNode {
  const t = useText(replayMessages);
  const { badge, isUnasked } = useBadge(signer, fault);
  // A stored record is the server's own, and plays on if this browser merely failed to check it.
  const limit = fault?.kind === 'unchecked' && !reel.isLocal ? null : (fault ?? null);
  const sound = useMemo(() => ({ ...reel, events: soundPart(reel.events, limit) }), [reel, limit]);
  const isPlayable = useMemo(() => new Timeline(sound.match, sound.events, 'spectator').last >= 0, [sound]);

  const seq = fault?.kind === 'event' ? String(fault.seq) : '';
  const verdict =
    badge === 'failed'
      ? t(`fault.${fault?.kind ?? 'unchecked'}`, { seq })
      : t(`verdict.${badge === 'stranger' && isUnasked ? 'unasked' : badge}`);
  const icon = uiArt.verdicts[badge];

  if (!isPlayable) {
    return (
      <Notice icon={icon} title={t('file.refused')} detail={verdict}>
        {wayOut}
      </Notice>
    );
  }
  const details = (
    <>
      <p className={styles[badge]}>
        <Icon name={icon} /> {verdict}
      </p>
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
      reel={sound}
      notice={alarm || notice}
      sheets={[{ id: 'verdict', title: t(`badge.${badge}`), icon, content: details }]}
    />
  );
}
