import { type CardId, without } from '@crumbtrail/engine';
import { type Course, courseOf, COURSES, FULL_MEAL_BONUS } from '@crumbtrail/happy-hour';
import { anchor, classes, enterFrom, useText } from '@crumbtrail/ui';
import { type CSSProperties, type ReactNode, useLayoutEffect, useRef } from 'react';
import { useCardWords } from './card-words';
import { CardFace } from './CardFace';
import { places } from './looks';
import styles from './Meal.module.css';
import { tableMessages } from './messages/table';

interface MealProps {
  readonly laid: readonly CardId[];
  /** The table with the viewer's picks on it too. */
  readonly planned: readonly CardId[];
  /** What the viewer's salad or water keeps off their bill. */
  readonly refused: readonly CardId[];
  /** The anchor that a new dish comes from. */
  readonly source: string;
  readonly isOrdering: boolean;
  /** Absent on the room's screen, where the table is no button. */
  readonly onOpen?: () => void;
}

/** The yellow table: each course's dishes, or its free place. */
export function Meal({ laid, planned, refused, source, isOrdering, onOpen }: MealProps): ReactNode {
  const t = useText(tableMessages);
  const words = useCardWords();
  const picks = without(planned, ...laid);
  const inCourse = (ids: readonly CardId[], course: Course): CardId[] =>
    ids.filter((id) => courseOf(words.card(id)) === course);
  const missing = COURSES.filter((course) => inCourse(planned, course).length === 0);
  const free = COURSES.filter(
    (course) => missing.includes(course) || (course === 'side' && isOrdering && planned.length + missing.length < 5),
  );

  const Surface = onOpen ? 'button' : 'div';

  return (
    <Surface
      type={onOpen && 'button'}
      className={styles.table}
      aria-description={t('meal.open', { count: laid.length, dishes: words.names(laid) })}
      data-testid="meal"
      onClick={onOpen}
      {...anchor(places.table)}
    >
      <span className={styles.places} style={{ '--places': planned.length + free.length } as CSSProperties}>
        {COURSES.flatMap((course) => [
          ...[...inCourse(laid, course), ...inCourse(picks, course)].map((id, index, all) => (
            <Dish
              key={`${id} ${index - all.indexOf(id)}`}
              id={id}
              source={source}
              isPick={index >= inCourse(laid, course).length}
              isRefused={refused.includes(id)}
            />
          )),
          free.includes(course) && (
            <span key={course} className={styles.free}>
              {t(`place.${course}`)}
              {missing.length === 1 && missing[0] === course && (
                <b>{t('place.completes', { bonus: FULL_MEAL_BONUS })}</b>
              )}
            </span>
          ),
        ])}
      </span>
    </Surface>
  );
}

function Dish({
  id,
  source,
  isPick,
  isRefused,
}: {
  id: CardId;
  source: string;
  isPick: boolean;
  isRefused: boolean;
}): ReactNode {
  const element = useRef<HTMLSpanElement>(null);
  const cameFrom = useRef(source);
  useLayoutEffect(() => {
    if (element.current) enterFrom(element.current, cameFrom.current, 'glide');
  }, []);
  return (
    <span ref={element} className={classes(styles.dish, isPick && styles.pick, isRefused && styles.refused)}>
      <CardFace id={id} isResting={isRefused} />
    </span>
  );
}
