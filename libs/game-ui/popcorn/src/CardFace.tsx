import type { CardId } from '@crumbtrail/engine';
import { PlayingCard, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { useCardWords } from './card-words';
import { KIND_COLOURS } from './looks';
import { tableMessages } from './messages/table';

export function CardFace({ id, isResting }: { id: CardId; isResting?: boolean }): ReactNode {
  const t = useText(tableMessages);
  const words = useCardWords();
  const { kind, points, recipe, answers } = words.card(id);
  return (
    <PlayingCard
      name={words.name(id)}
      kind={t(`kind.${kind}`)}
      colour={KIND_COLOURS[kind]}
      icon={words.icon(id)}
      garnish={(answers ? [answers] : recipe).map((other) => words.icon(other))}
      points={points || undefined}
      isResting={isResting}
    >
      {words.does(id)}
    </PlayingCard>
  );
}
