import { Button, type GameTable, Icon, type Lessons, type Picture, useText } from '@crumbtrail/ui';
import { type ReactNode, useRef, useState } from 'react';
import { Panel } from '../site/Panel';
import styles from './FivePictures.module.css';
import { learnMessages } from './messages';
import { useLessons } from './use-lessons';

/** Something to read while a table fills. The table does without it if it cannot be fetched. */
export function FivePictures({ table }: { table: GameTable }): ReactNode {
  const t = useText(learnMessages);
  const lessons = useLessons(table).value;
  return (
    lessons && (
      <Panel title={t('pictures')}>
        <Strip {...lessons} />
      </Panel>
    )
  );
}

/** It is swiped, scrolled with the arrow keys, or turned by its buttons. */
function Strip({ pictures, text }: Lessons): ReactNode {
  const t = useText(learnMessages);
  const lesson = useText(text);
  const strip = useRef<HTMLOListElement>(null);
  const [shown, setShown] = useState(0);
  return (
    <>
      <ol
        ref={strip}
        className={styles.strip}
        tabIndex={0}
        aria-label={t('pictures')}
        onScroll={({ currentTarget }) => setShown(Math.round(currentTarget.scrollLeft / currentTarget.clientWidth))}
      >
        {pictures.map(({ title, detail, parts }) => (
          <li key={title}>
            <div className={styles.scene} aria-hidden>
              {parts.map((part, index) => (
                <Part key={index} part={part} />
              ))}
            </div>
            <h3>{lesson(title)}</h3>
            <p>{lesson(detail)}</p>
          </li>
        ))}
      </ol>
      <div className={styles.numbers}>
        {pictures.map(({ title }, index) => (
          <Button
            key={title}
            tone={index === shown ? 'gold' : 'quiet'}
            aria-label={t('picture', { number: index + 1, title: lesson(title) })}
            aria-current={index === shown}
            onPress={() => strip.current?.scrollTo({ left: index * strip.current.clientWidth })}
          >
            {index + 1}
          </Button>
        ))}
      </div>
    </>
  );
}

function Part({ part }: { part: Picture['parts'][number] }): ReactNode {
  if ('icon' in part) return <Icon name={part.icon} />;
  if ('sign' in part) return <b>{part.sign}</b>;
  return 'card' in part ? (
    <div className={styles.card}>{part.card}</div>
  ) : (
    <div className={styles.wide}>{part.wide}</div>
  );
}
