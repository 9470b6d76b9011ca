import { itemAt, range } from '@crumbtrail/engine';
import { Icon, SeatAvatar, type SeatNames, uiArt, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import type { Perspective } from '../../shared/navigation/moment';
import { viewerMessages } from './messages';
import styles from './PerspectivePicker.module.css';

interface PerspectivePickerProps {
  readonly seatNames: SeatNames;
  readonly value: Perspective;
  readonly onChange: (perspective: Perspective) => void;
}

export function perspectivesAt({ names }: SeatNames): Perspective[] {
  return ['all', 'spectator', ...range(names.length)];
}

/** Picks whose view is shown: a row of avatars on a wide screen, and a menu on a narrow one. */
export function PerspectivePicker({ seatNames, value, onChange }: PerspectivePickerProps): ReactNode {
  const t = useText(viewerMessages);
  const perspectives = perspectivesAt(seatNames);
  const nameOf = (perspective: Perspective): string =>
    typeof perspective === 'number'
      ? t('as.seat', { name: itemAt(seatNames.names, perspective) })
      : t(`as.${perspective}`);
  const faceOf = (perspective: Perspective): ReactNode =>
    typeof perspective === 'number' ? (
      <SeatAvatar seat={perspective} seatNames={seatNames} />
    ) : perspective === 'all' ? (
      <b className={styles.word}>{t('as.all.short')}</b>
    ) : (
      <Icon name={uiArt.watching} />
    );

  return (
    <>
      <div className={styles.faces} role="group" aria-label={t('as')}>
        {perspectives.map((perspective) => (
          <button
            key={perspective}
            type="button"
            aria-label={nameOf(perspective)}
            title={nameOf(perspective)}
            aria-pressed={perspective === value}
            onClick={() => onChange(perspective)}
          >
            {faceOf(perspective)}
          </button>
        ))}
      </div>
      <span className={styles.menu}>
        {faceOf(value)}
        <select
          aria-label={t('as')}
          value={perspectives.indexOf(value)}
          onChange={({ target }) => onChange(itemAt(perspectives, target.selectedIndex))}
        >
          {perspectives.map((perspective, index) => (
            <option key={perspective} value={index}>
              {nameOf(perspective)}
            </option>
          ))}
        </select>
      </span>
    </>
  );
}
