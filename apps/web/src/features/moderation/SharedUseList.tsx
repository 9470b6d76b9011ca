import { type SharedUse, VISITOR_HASH_DAYS } from '@crumbtrail/protocol';
import { Note, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { usePersonName } from '../../shared/games/seat-names';
import { evidenceMessages } from './evidence-messages';
import styles from './Moderation.module.css';
import { PersonLink, WithNames } from './PersonLink';

/** Who has shared a browser or an address. On the first person's own page, only the second is named. */
export function SharedUseList({ shared, isOwnPage }: { shared: readonly SharedUse[]; isOwnPage?: boolean }): ReactNode {
  const t = useText(evidenceMessages);
  const nameOf = usePersonName();
  if (shared.length === 0) return <p>{t('shared.none', { days: VISITOR_HASH_DAYS })}</p>;
  return (
    <>
      {shared.map(({ users, browsers, addresses, isCrowded, lastAt, banned }) => {
        const what = t.list([
          ...(browsers > 0 ? [t('shared.browsers', { count: browsers })] : []),
          ...(addresses > 0 ? [t('shared.addresses', { count: addresses })] : []),
        ]);
        return (
          <div key={`${users[0].id} ${users[1].id}`} className={styles.finding}>
            <div className={styles.tags}>
              <span>
                {isOwnPage ? (
                  <PersonLink person={users[1]} />
                ) : (
                  <WithNames people={users}>{(one, other) => t('pair', { one, other })}</WithNames>
                )}
              </span>
              {users.slice(isOwnPage ? 1 : 0).map(
                (user) =>
                  banned.includes(user.id) && (
                    <b key={user.id} data-fault>
                      {t('shared.banned', { name: nameOf(user) })}
                    </b>
                  ),
              )}
            </div>
            <p>
              {t.rich('shared.line', { what, at: lastAt })} {isCrowded && t('shared.crowded')}
            </p>
          </div>
        );
      })}
      <Note>{t('shared.households')}</Note>
    </>
  );
}
