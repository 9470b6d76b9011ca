import type { CardFault, CardNote } from '@crumbtrail/protocol';
import { Button, Note, Panel, useText } from '@crumbtrail/ui';
import { type ReactNode, useEffect, useRef } from 'react';
import { setMessages } from './messages';
import { diagnosticMessages } from './diagnostic-messages';
import styles from './Sets.module.css';
import type { Findings, Upload } from './use-upload';

const CODE_PAGES = ['windows-1250', 'windows-1252'] as const;

/** The faults and notes of the last upload. */
export function FileFindings({ findings, send }: { findings: Findings; send: Upload['send'] }): ReactNode {
  const t = useText(setMessages);
  const { file, faults, notes } = findings;
  const outcome = useRef<HTMLDivElement>(null);
  // Focus scrolls the result into view, since the upload button may be far from it.
  useEffect(() => outcome.current?.focus(), [findings]);
  // The choice stays after it is made, so that a wrong one can be changed.
  const offersEncodings = findings.encoding !== undefined || faults.some(({ code }) => code === 'unknown-encoding');

  return (
    <div ref={outcome} tabIndex={-1} className={styles.findings} role={faults.length > 0 ? 'alert' : 'status'}>
      <Panel
        title={
          faults.length > 0 ? t('refused', { file: file.name, count: faults.length }) : t('taken', { file: file.name })
        }
        className={faults.length > 0 ? styles.refused : styles.taken}
      >
        {faults.length > 0 && <Note>{t('refused.detail')}</Note>}
        <Diagnostics diagnostics={faults} />
        {notes.length > 0 && <h3>{t('notes')}</h3>}
        <Diagnostics diagnostics={notes} />
        {offersEncodings && (
          <div className={styles.buttons}>
            {CODE_PAGES.map((encoding) => (
              <Button key={encoding} onPress={() => send(file, encoding)}>
                {t(encoding)}
              </Button>
            ))}
          </div>
        )}
      </Panel>
    </div>
  );
}

function Diagnostics({ diagnostics }: { diagnostics: readonly (CardFault | CardNote)[] }): ReactNode {
  const t = useText(setMessages);
  const explain = useText(diagnosticMessages);
  return (
    diagnostics.length > 0 && (
      <ul className={styles.diagnostics}>
        {diagnostics.map(({ code, row, column, values }, index) => (
          <li key={index}>
            <span>
              <b>{row === null ? t('wholeFile') : t('row', { row })}</b> {column && <code>{column}</code>}
            </span>
            <p>{explain(code, values)}</p>
          </li>
        ))}
      </ul>
    )
  );
}
