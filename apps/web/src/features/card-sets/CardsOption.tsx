import { Select, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { LoadError } from '../../shared/api/LoadStatus';
import { tableSettingsMessages } from '../../shared/table-settings/messages';
import { useOwnSets } from './use-own-sets';

interface CardsOptionProps {
  readonly game: string;
  /** A hash, or null for the newest house set. */
  readonly value: string | null;
  readonly onChange: (cardSet: string | null) => void;
}

const HOUSE = 'house';

/** Picks a card set. It is hidden if the house set is the only one. */
export function CardsOption({ game, value, onChange }: CardsOptionProps): ReactNode {
  const t = useText(tableSettingsMessages);
  const query = useOwnSets(game);
  const sets = query.data ?? [];
  if (query.isLoadingError) return <LoadError query={query} />;
  const names = new Map([[HOUSE, t('cards.house')]]);
  if (value) names.set(value, t('cards.other'));
  for (const { hash, title, addedAt } of sets) {
    const hasNamesake = sets.some((other) => other.title === title && other.hash !== hash);
    names.set(hash, hasNamesake ? t('cards.dated', { title, addedAt }) : title);
  }
  return (
    names.size > 1 && (
      <Select
        label={t('cards')}
        options={[...names.keys()]}
        value={value ?? HOUSE}
        nameOf={(option) => names.get(option) ?? ''}
        onChange={(option) => onChange(option === HOUSE ? null : option)}
      />
    )
  );
}
