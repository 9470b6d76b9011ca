import { useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { type Load, loadErrorOf } from '../../shared/api/LoadStatus';
import { shellMessages } from '../../shell/messages';
import { NotLoaded } from '../../shell/Notice';
import noticeStyles from '../../shell/Notice.module.css';
import { Title } from '../../shell/Page';

/**
 * `NotLoaded`, for a table that is the first page to be opened. Until something fails it has no frame, sprite or web
 * font, which would take the network from the scripts.
 */
export function Arriving({
  query,
  error = query && loadErrorOf(query),
}: {
  query?: Load;
  error?: Error | null;
}): ReactNode {
  const t = useText(shellMessages);
  if (error) return <NotLoaded query={query} error={error} />;
  return (
    <main className={noticeStyles.bare}>
      <Title page={t('loading')} />
      <meta name="description" content={t('description')} />
      <h1>
        <img src="/icon.svg" alt={t('loading')} width={72} height={72} />
      </h1>
    </main>
  );
}
