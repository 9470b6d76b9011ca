import { known } from '@crumbtrail/engine';
import type { PopcornState } from '@crumbtrail/popcorn';
import { anchor, classes, enterFrom, seatColour, type SeatWording, useText } from '@crumbtrail/ui';
import { type CSSProperties, type ReactNode, useLayoutEffect, useRef } from 'react';
import { CardFace } from './CardFace';
import type { ChainLink } from './chain';
import { places } from './looks';
import { tableMessages } from './messages/table';
import { SelectableCard } from './SelectableCard';
import styles from './Stage.module.css';
import { stakesOf } from './stakes';
import type { CardSelection } from './use-selection';

interface StageProps {
  readonly state: PopcornState;
  readonly chain: readonly ChainLink[];
  readonly wording: SeatWording;
  /** Null unless the viewer is choosing among dug cards. */
  readonly keeping: CardSelection | null;
  /** The last thing that happened, in a sentence. */
  readonly caption?: ReactNode;
}

/** A longer chain shows its move and this many of the latest reactions. */
const MAX_REACTIONS_SHOWN = 3;

export function Stage({ state, chain, wording, keeping, caption }: StageProps): ReactNode {
  const t = useText(tableMessages);
  const folded = Math.max(0, chain.length - 1 - MAX_REACTIONS_SHOWN);
  const shown = chain.toSpliced(1, folded);
  const dug = known(state.dug);

  return (
    <div className={styles.stage} data-stakes={stakesOf(state)} {...anchor(places.stage)}>
      <div
        className={classes(styles.cards, !state.move && styles.settled)}
        style={{ '--cards': dug.length || shown.length || 1 } as CSSProperties}
      >
        {dug.length > 0 ? (
          dug.map((card, index) => (
            <div key={index} className={styles.link}>
              {keeping ? (
                <SelectableCard pick={{ from: 'dig', card, index }} selection={keeping} isPlayable hasHotkey />
              ) : (
                <CardFace id={card} />
              )}
            </div>
          ))
        ) : shown.length > 0 ? (
          shown.map((link, index) => (
            <ChainCard key={link.seq} link={link} wording={wording} folded={index === 1 ? folded : 0} />
          ))
        ) : (
          <p className={styles.empty}>{t('stage.empty')}</p>
        )}
      </div>
      {caption !== undefined && <p className={styles.caption}>{caption}</p>}
    </div>
  );
}

function ChainCard({ link, wording, folded }: { link: ChainLink; wording: SeatWording; folded: number }): ReactNode {
  const t = useText(tableMessages);
  const { seat, role, card, target, fate } = link;
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (element.current) enterFrom(element.current, places.hand(seat), role === 'veto' ? 'slam' : 'glide');
  }, [seat, role]);

  return (
    <div ref={element} className={classes(styles.link, styles.thrown, styles[role])} data-testid="chain-card">
      <CardFace id={card} isResting={fate !== undefined} />
      <span className={styles.tag} style={{ background: seatColour(seat) }}>
        {wording.name(seat)}
      </span>
      {fate ? (
        <span className={styles.stamp}>{t(`stage.${fate}`)}</span>
      ) : (
        target !== undefined && (
          <span className={classes(styles.tag, styles.aim)} style={{ background: seatColour(target) }}>
            {t('stage.target', wording.about(seat, target))}
          </span>
        )
      )}
      {folded > 0 && <span className={styles.folded}>{t('stage.more', { count: folded })}</span>}
    </div>
  );
}
