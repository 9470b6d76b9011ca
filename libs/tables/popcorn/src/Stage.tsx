import { known } from '@crumbtrail/engine';
import type { PopcornState } from '@crumbtrail/popcorn';
import { anchor, type Cast, classes, enterFrom, seatColour, useText } from '@crumbtrail/ui';
import { type CSSProperties, type ReactNode, useLayoutEffect, useRef } from 'react';
import { CardFace } from './CardFace';
import type { Link } from './chain';
import { places } from './looks';
import { tableMessages } from './messages/table';
import styles from './Stage.module.css';
import { TouchCard } from './TouchCard';
import type { Touch } from './use-touch';

interface StageProps {
  readonly state: PopcornState;
  readonly chain: readonly Link[];
  readonly cast: Cast;
  /** Null unless the viewer is choosing among dug cards. */
  readonly keeping: Touch | null;
  /** The last thing that happened, in a sentence. */
  readonly caption: ReactNode;
}

/** The move and its latest reactions. A longer chain folds its middle away. */
const MAX_REACTIONS_SHOWN = 3;

export function Stage({ state, chain, cast, keeping, caption }: StageProps): ReactNode {
  const t = useText(tableMessages);
  const folded = Math.max(0, chain.length - 1 - MAX_REACTIONS_SHOWN);
  const shown = chain.toSpliced(1, folded);
  const dug = known(state.dug);

  return (
    <div className={styles.stage} {...anchor(places.stage)}>
      <div
        className={classes(styles.cards, !state.move && styles.settled)}
        style={{ '--cards': dug.length || shown.length || 1 } as CSSProperties}
      >
        {dug.length > 0 ? (
          dug.map((card, index) => (
            <div key={index} className={styles.link}>
              {keeping ? (
                <TouchCard pick={{ from: 'dig', card, index }} touch={keeping} isPlayable hasHotkey />
              ) : (
                <CardFace id={card} />
              )}
            </div>
          ))
        ) : shown.length > 0 ? (
          shown.map((link, index) => (
            <ChainCard key={link.seq} link={link} cast={cast} folded={index === 1 ? folded : 0} />
          ))
        ) : (
          <p className={styles.empty}>{t('stage.empty')}</p>
        )}
      </div>
      <p className={styles.caption}>{caption}</p>
    </div>
  );
}

function ChainCard({ link, cast, folded }: { link: Link; cast: Cast; folded: number }): ReactNode {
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
        {cast.name(seat)}
      </span>
      {fate ? (
        <span className={styles.stamp}>{t(`stage.${fate}`)}</span>
      ) : (
        target !== undefined && (
          <span className={classes(styles.tag, styles.aim)} style={{ background: seatColour(target) }}>
            {t('stage.target', cast.about(seat, target))}
          </span>
        )
      )}
      {folded > 0 && <span className={styles.folded}>{t('stage.more', { count: folded })}</span>}
    </div>
  );
}
