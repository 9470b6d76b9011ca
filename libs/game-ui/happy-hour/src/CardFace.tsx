import type { CardId } from '@crumbtrail/engine';
import { type HappyHourCard, isDish, type Organ, ORGANS } from '@crumbtrail/happy-hour';
import { CardShelf, Icon, PlayingCard, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { art } from './art';
import { organsHurtBy, useCardWords } from './card-words';
import { KIND_COLOURS } from './looks';
import { tableMessages } from './messages/table';
import shared from './shared.module.css';

export function CardFace({ id, isResting }: { id: CardId; isResting?: boolean }): ReactNode {
  const t = useText(tableMessages);
  const words = useCardWords();
  const card = words.card(id);
  return (
    <PlayingCard
      name={words.name(id)}
      kind={t(`kind.${card.kind}`)}
      colour={KIND_COLOURS[card.kind]}
      icon={words.icon(id)}
      points={isDish(card) ? card.points : undefined}
      footnote={<Gist card={card} />}
      isResting={isResting}
    >
      {words.does(id)}
    </PlayingCard>
  );
}

export function CardRow({ cards }: { cards: readonly CardId[] }): ReactNode {
  return <CardShelf cards={cards}>{(id) => <CardFace id={id} />}</CardShelf>;
}

export function OrganIcon({ organ }: { organ: Organ }): ReactNode {
  return <Icon name={art.organs[organ]} className={shared[organ]} />;
}

/** A card's effect as icons, for the smallest card size. */
function Gist({ card: { kind, effect, damage } }: { card: HappyHourCard }): ReactNode {
  const t = useText(tableMessages);
  if (kind === 'water' || kind === 'salad' || kind === 'friend') return <small>{t(`gist.${kind}`)}</small>;
  const shielded = ORGANS.find((organ) => effect === `shield-${organ}`);
  const hurt = organsHurtBy(damage);
  return (
    <>
      {effect === 'purge' && <small className={shared.amount}>{t('gist.purge')}</small>}
      {shielded && (
        <small className={shared.amount}>
          {t('gist.shield')} <OrganIcon organ={shielded} />
        </small>
      )}
      {kind !== 'remedy' && hurt.length === 0 && <small>{t('gist.harmless')}</small>}{' '}
      {hurt.map((organ, index) => (
        <span
          key={organ}
          className={shared.amount}
          role="img"
          aria-label={t('organ.amount', { organ: t(`organ.${organ}`), amount: damage[organ] })}
        >
          {kind === 'remedy' && index === 0 && <small>{t('gist.costs')}</small>}
          <OrganIcon organ={organ} />
          {damage[organ]}
        </span>
      ))}
    </>
  );
}
