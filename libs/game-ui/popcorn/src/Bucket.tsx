import { range, type Seat } from '@crumbtrail/engine';
import { BUCKET_SLOTS, bucketOf, type PopcornState, slotPoints } from '@crumbtrail/popcorn';
import { anchor, classes, Icon, Pointer, useText } from '@crumbtrail/ui';
import type { CSSProperties, ReactNode } from 'react';
import styles from './Bucket.module.css';
import { useCardWords } from './card-words';
import { KIND_COLOURS, places } from './looks';
import { tableMessages } from './messages/table';
import type { CardSelection } from './use-selection';

/** With `selection`, the slots that the held card can go to are buttons. */
export function Bucket({
  state,
  seat,
  selection,
}: {
  state: PopcornState;
  seat: Seat;
  selection?: CardSelection;
}): ReactNode {
  const t = useText(tableMessages);
  const words = useCardWords();
  const bucket = bucketOf(state, seat);
  return (
    <span className={styles.bucket} data-testid={`bucket-${seat}`} {...anchor(places.bucket(seat))}>
      {range(BUCKET_SLOTS).map((index) => {
        const slot = bucket[index];
        if (!slot) return <span key={index} className={styles.free} />;
        const { kind } = words.card(slot.card);
        const card = words.name(slot.card);
        const toppings = t.list(slot.toppings.map((topping) => words.name(topping)));
        const label = toppings ? t('slot.topped', { card, toppings }) : card;
        const next = selection?.choices.slots.get(index);
        const looks = {
          className: classes(
            styles.slot,
            next && styles.lit,
            selection?.choices.usedSlots.includes(index) && styles.used,
          ),
          style: { '--tint': kind === 'attack' ? '#4a4046' : KIND_COLOURS[kind] } as CSSProperties,
          title: label,
          'aria-label': label,
          children: (
            <>
              <Icon name={words.icon(slot.card)} />
              <b>{slotPoints(state, slot)}</b>
              {slot.toppings[0] && <Icon name={words.icon(slot.toppings[0])} className={styles.topping} />}
              {selection?.pointed.slot === index && <Pointer />}
            </>
          ),
        };
        const key = `${index} ${slot.card}`;
        return next ? (
          <button key={key} type="button" data-choice onClick={() => selection?.follow(next)} {...looks} />
        ) : (
          <span key={key} role="img" {...looks} />
        );
      })}
    </span>
  );
}
