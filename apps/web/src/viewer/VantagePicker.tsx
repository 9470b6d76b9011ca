import { itemAt, range } from '@crumbtrail/engine';
import { Avatar, type Company, type GameTable, Icon, uiArt, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { viewerMessages } from './messages';
import type { Vantage } from './moment';
import styles from './VantagePicker.module.css';

interface VantagePickerProps {
  readonly table: GameTable;
  readonly company: Company;
  readonly value: Vantage;
  readonly onChange: (vantage: Vantage) => void;
}

export function vantagesAt({ names }: Company): Vantage[] {
  return ['all', 'spectator', ...range(names.length)];
}

/** A row of faces where there is room for it, and else a menu. */
export function VantagePicker({ table, company, value, onChange }: VantagePickerProps): ReactNode {
  const t = useText(viewerMessages);
  const vantages = vantagesAt(company);
  const nameOf = (vantage: Vantage): string =>
    typeof vantage === 'number' ? t('as.seat', { name: itemAt(company.names, vantage) }) : t(`as.${vantage}`);
  const faceOf = (vantage: Vantage): ReactNode =>
    typeof vantage === 'number' ? (
      <Avatar seat={vantage} icon={table.avatar(vantage)} />
    ) : vantage === 'all' ? (
      <b className={styles.word}>{t('as.all.short')}</b>
    ) : (
      <Icon name={uiArt.watching} />
    );

  return (
    <>
      <div className={styles.faces} role="group" aria-label={t('as')}>
        {vantages.map((vantage) => (
          <button
            key={vantage}
            type="button"
            aria-label={nameOf(vantage)}
            title={nameOf(vantage)}
            aria-pressed={vantage === value}
            onClick={() => onChange(vantage)}
          >
            {faceOf(vantage)}
          </button>
        ))}
      </div>
      <span className={styles.menu}>
        {faceOf(value)}
        <select
          aria-label={t('as')}
          value={vantages.indexOf(value)}
          onChange={({ target }) => onChange(itemAt(vantages, target.selectedIndex))}
        >
          {vantages.map((vantage, index) => (
            <option key={vantage} value={index}>
              {nameOf(vantage)}
            </option>
          ))}
        </select>
      </span>
    </>
  );
}
