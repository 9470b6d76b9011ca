import { Button, type GameInfo, Icon, type Lessons, Panel, type Picture, useText } from '@crumbtrail/ui';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useRef, useState } from 'react';
import { LoadError } from '../../shared/api/LoadStatus';
import styles from './FivePictures.module.css';
import { learnMessages } from './messages';

/** Five illustrated rules, shown in the waiting room. */
export function FivePictures({ game }: { game: GameInfo }): ReactNode {
  const t = useText(learnMessages);
  const query = useQuery({
    queryKey: ['lessons', game.id],
    queryFn: async () => (await game.load()).loadLessons(),
    staleTime: 'static',
  });
  return (
    query.isFetched && (
      <Panel title={t('pictures')}>{query.data ? <Strip {...query.data} /> : <LoadError query={query} />}</Panel>
    )
  );
}

/** A carousel that works by swipe, arrow keys or its buttons. */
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
