'use client';

import { tableFor } from '@crumbtrail/table-catalog';
import { Button, LinkButton, useText } from '@crumbtrail/ui';
import { useParams } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import { useSession } from '../session/session';
import { addresses, replaceQuery } from '../site/addresses';
import { siteMessages } from '../site/messages';
import { TroubleLine } from '../site/Notice';
import { Page } from '../site/Page';
import { Hint, Panel } from '../site/Panel';
import { useFilePicker } from '../site/use-file-picker';
import { useQueryAtLoad } from '../site/use-query-at-load';
import { ColumnGuide } from './ColumnGuide';
import { Download } from './Download';
import { FileFindings } from './FileFindings';
import { setMessages } from './messages';
import { OwnSetList } from './OwnSetList';
import styles from './Sets.module.css';
import { SetView } from './SetView';
import { useOwnSets } from './use-own-sets';
import { useUpload } from './use-upload';

/** Where a set is made, or with `?set=HASH` where one is shown. A file may be dropped on either. */
export function SetsScreen(): ReactNode {
  const game = tableFor(useParams<{ game: string }>().game);
  const { id } = game.game;
  const t = useText(setMessages);
  const site = useText(siteMessages);
  const name = useText(game.text)('name');
  const mayUpload = useSession().user?.account ?? false;
  const query = useQueryAtLoad();
  const [uploaded, setUploaded] = useState<string | null>(null);
  const hash = uploaded ?? new URLSearchParams(query ?? '').get('set');

  const own = useOwnSets(id);
  const upload = useUpload(id, (set) => {
    setUploaded(set.hash);
    replaceQuery(`?set=${set.hash}`);
    own.reload();
  });
  const { input, pick } = useFilePicker((file) => mayUpload && upload.send(file));
  const uploadButton = mayUpload ? (
    <Button tone={hash ? 'quiet' : 'gold'} isLocked={upload.isBusy} onPress={pick}>
      {t('upload.choose')}
    </Button>
  ) : (
    <LinkButton href={addresses.signInToUpload(id)}>{t('upload.signIn')}</LinkButton>
  );
  const title = hash
    ? (own.sets?.find((set) => set.hash === hash)?.title ?? t('title.set', { game: name }))
    : t('title', { game: name });

  return (
    <Page title={title} game={game}>
      <article className={styles.page}>
        <header>
          <h1>{title}</h1>
          {hash ? <a href={addresses.sets(id)}>{site('ownCards')}</a> : <p>{t('pitch')}</p>}
        </header>
        {input}
        <TroubleLine trouble={upload.trouble} until={upload.until} />
        {upload.findings && <FileFindings findings={upload.findings} send={upload.send} />}
        {hash ? (
          <SetView {...{ game, hash }}>{uploadButton}</SetView>
        ) : (
          query !== null && (
            <>
              <div className={styles.steps}>
                <Panel title={t('template')}>
                  <Hint>{t('template.detail')}</Hint>
                  <Download route={`/card-templates/${id}`}>{t('template.download')}</Download>
                </Panel>
                <Panel title={t('edit')}>
                  <Hint>{t('edit.detail')}</Hint>
                </Panel>
                <Panel title={t('upload')}>
                  <Hint>{t(mayUpload ? 'upload.detail' : 'upload.needsAccount')}</Hint>
                  {uploadButton}
                </Panel>
              </div>
              {mayUpload && <OwnSetList {...own} />}
              <ColumnGuide game={game} />
            </>
          )
        )}
      </article>
    </Page>
  );
}
