import { gameInfo, gameInfos } from '@crumbtrail/game-ui';
import { Button, Choice, TextField, textFor, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import styles from './Archive.module.css';
import { archiveMessages } from './messages';
import { ANYTHING, KINDS, queryFor, type Search } from './search';

const MAX_TYPED_LENGTH = 60;

export function SearchForm({ search, onChange }: { search: Search; onChange: (search: Search) => void }): ReactNode {
  const t = useText(archiveMessages);
  const change = (fields: Partial<Search>): void => onChange({ ...search, ...fields });
  return (
    <>
      <TextField
        label={t('player')}
        placeholder={t('player.hint')}
        required={false}
        maxLength={MAX_TYPED_LENGTH}
        value={search.player}
        onChange={({ target }) => change({ player: target.value })}
      />
      <Choice
        label={t('game')}
        options={['', ...gameInfos.map(({ id }) => id)]}
        value={search.game}
        nameOf={(game) => (game ? textFor(gameInfo(game).text, t.locale)('name') : t('game.any'))}
        onChange={(game) => change({ game })}
      />
      <Choice
        label={t('kind')}
        options={KINDS}
        value={search.kind}
        nameOf={(kind) => t(`kind.${kind}`)}
        onChange={(kind) => change({ kind })}
      />
      <div className={styles.days}>
        {(['from', 'to'] as const).map((end) => (
          <TextField
            key={end}
            type="date"
            label={t(end)}
            required={false}
            value={search[end]}
            onChange={({ target }) => change({ [end]: target.value })}
          />
        ))}
      </div>
      {queryFor(search) && <Button onPress={() => onChange(ANYTHING)}>{t('clear')}</Button>}
    </>
  );
}
