'use client';

import { apiUrl } from '@crumbtrail/client';
import { gameInfo } from '@crumbtrail/game-ui';
import { Button, Link, LinkButton, Note, Panel, useFilePicker, useText } from '@crumbtrail/ui';
import { useParams } from 'next/navigation';
import type { ReactNode } from 'react';
import { ErrorLine } from '../../shared/api/ErrorLine';
import { gameMessages } from '../../shared/games/messages';
import { addresses } from '../../shared/navigation/addresses';
import { useAddress } from '../../shared/navigation/use-address';
import { useSession } from '../../shared/session/session';
import { Page } from '../../shell/Page';
import { ColumnGuide } from './ColumnGuide';
import { FileFindings } from './FileFindings';
import { setMessages } from './messages';
import { OwnSetList } from './OwnSetList';
import styles from './Sets.module.css';
import { SetView } from './SetView';
import { useOwnSets } from './use-own-sets';
import { useUpload } from './use-upload';

/** The page for making a set, or with `?set=HASH` for showing one. Both take a dropped file. */
export function SetsScreen(): ReactNode {
  const game = gameInfo(useParams<{ game: string }>().game);
  const { id } = game;
  const t = useText(setMessages);
  const common = useText(gameMessages);
  const name = useText(game.text)('name');
  const mayUpload = useSession().user?.account ?? false;
  const address = useAddress();
  const hash = address?.searchParams.get('set') ?? null;

  const own = useOwnSets(id);
  const upload = useUpload(id, hash);
  const { input, pick } = useFilePicker((file) => mayUpload && upload.send(file));
  const uploadButton = mayUpload ? (
    <Button tone={hash ? 'quiet' : 'gold'} isLocked={upload.isPending} onPress={pick}>
      {t('upload.choose')}
    </Button>
  ) : (
    <LinkButton href={addresses.signInToUpload(id)}>{t('upload.signIn')}</LinkButton>
  );
  const title = hash
    ? (own.data?.find((set) => set.hash === hash)?.title ?? t('title.set', { game: name }))
    : t('title', { game: name });

  return (
    <Page title={title} game={game}>
      <article className={styles.page}>
        <header>
          <h1>{title}</h1>
          {hash ? <Link href={addresses.sets(id)}>{common('ownCards')}</Link> : <p>{t('pitch')}</p>}
        </header>
        {input}
        <ErrorLine error={upload.error} />
        {upload.findings && <FileFindings findings={upload.findings} send={upload.send} />}
        {hash ? (
          <SetView {...{ game, hash }}>{uploadButton}</SetView>
        ) : (
          address && (
            <>
              <div className={styles.steps}>
                <Panel title={t('template')}>
                  <Note>{t('template.detail')}</Note>
                  <LinkButton
                    href={apiUrl('GET /card-templates/:game', { params: { game: id }, query: { format: 'xlsx' } })}
                    download
                  >
                    {t('template.download')}
                  </LinkButton>
                </Panel>
                <Panel title={t('edit')}>
                  <Note>{t('edit.detail')}</Note>
                </Panel>
                <Panel title={t('upload')}>
                  <Note>{t(mayUpload ? 'upload.detail' : 'upload.needsAccount')}</Note>
                  {uploadButton}
                </Panel>
              </div>
              {mayUpload && <OwnSetList query={own} />}
              <ColumnGuide game={game} />
            </>
          )
        )}
      </article>
    </Page>
  );
}
