import { createContext, type KeyboardEvent, type ReactNode, useContext, useEffect, useEffectEvent } from 'react';
import { classes } from '../controls/classes';
import { Icon, uiArt } from '../controls/Icon';
import { Link } from '../controls/Link';
import { Sheet } from '../controls/Sheet';
import { Toast } from '../controls/Toast';
import { useText } from '../i18n/text';
import type { Chrome, Playback, SheetSpec } from './game-ui';
import { messages } from './messages';
import { Narrator } from './Narrator';
import { Story, type StoryLine } from './Story';
import styles from './TableFrame.module.css';

interface TableFrameProps {
  readonly chrome: Chrome;
  readonly theme: string | undefined;
  /** How far the match has come, such as "Turn 14". */
  readonly progress: string;
  readonly story: readonly StoryLine[];
  readonly playback: Playback | undefined;
  /** The story of all of `playback.events`. */
  readonly wholeStory: readonly StoryLine[];
  readonly sheets: readonly SheetSpec[];
  readonly openSheet: string | null;
  readonly onSheet: (id: string | null) => void;
  readonly board: ReactNode;
  readonly prompt: ReactNode;
  /** The viewer's board and hand, below the prompt. */
  readonly dock: ReactNode;
}

type Sheets = readonly [open: string | null, show: (id: string | null) => void];

const SheetsContext = createContext<Sheets>([null, () => undefined]);

/** Lets a part of the chrome open and close the frame's sheets. */
export function useSheets(): Sheets {
  return useContext(SheetsContext);
}

export function disputeSheet(seq: number): string {
  return `dispute ${seq}`;
}

/** The screen that every game is played in: a bar, the board, the prompt, the viewer's own things and the story. */
export function TableFrame(props: TableFrameProps): ReactNode {
  const { chrome, theme, progress, playback, openSheet, onSheet } = props;
  const t = useText(messages);
  const { chat, notices, watching } = chrome;
  const notice = notices.findLast(({ isFresh }) => isFresh);
  const asides = notices.map(({ seq, text }): StoryLine => ({ key: `notice ${seq}`, seq, tone: 'aside', words: text }));
  const story = asides.length > 0 ? [...props.story, ...asides].sort((a, b) => a.seq - b.seq) : props.story;

  // Close the settings after pausing or resigning, so that the new footer can be seen.
  const hasFooter = Boolean(chrome.footer);
  const closeSettings = useEffectEvent(() => openSheet === 'settings' && onSheet(null));
  useEffect(() => {
    if (hasFooter) closeSettings();
  }, [hasFooter]);

  const onDispute = chrome.dispute && ((seq: number) => onSheet(disputeSheet(seq)));
  const disputedSeq = Number(/^dispute (\d+)$/.exec(openSheet ?? '')?.[1]);
  const telling = playback ? (
    <playback.Story
      past={story}
      ahead={props.wholeStory.filter(({ seq }) => seq > playback.seq)}
      sinceSeq={playback.sinceSeq}
      onSeek={(seq) => {
        playback.onSeek(seq);
        if (openSheet === 'story') onSheet(null);
      }}
    />
  ) : (
    <Story lines={story} onDispute={onDispute} />
  );
  const sheets: SheetSpec[] = [
    ...(chrome.sheets ?? []),
    ...props.sheets,
    ...(chrome.dispute && disputedSeq
      ? [{ id: disputeSheet(disputedSeq), title: t('dispute'), content: chrome.dispute(disputedSeq) }]
      : []),
    { id: 'story', title: t('story'), icon: uiArt.story, content: telling },
    ...(chat ? [{ id: 'chat', title: t('chat'), icon: uiArt.chat, content: chat.panel }] : []),
    { id: 'rules', title: t('rules'), icon: uiArt.rules, content: chrome.rules },
    { id: 'settings', title: t('settings'), icon: uiArt.settings, content: chrome.settings },
  ];
  const sheet = sheets.find(({ id }) => id === openSheet);
  const receipt = story.findLast((line) => line.tone === 'receipt');
  const isTall = chrome.footer === false;
  // Close a sheet when Tab reaches a control beneath it.
  const uncover = ({ key }: KeyboardEvent): void => {
    if (key === 'Tab' && sheet) onSheet(null);
  };

  return (
    <SheetsContext value={[openSheet, onSheet]}>
      <div className={classes(styles.frame, theme)}>
        <header className={styles.bar}>
          <Link href="/" aria-label={t('home', { site: chrome.siteName })}>
            <Icon name={uiArt.logo} />
            <span>{chrome.siteName}</span>
          </Link>
          <h1>
            {chrome.tag && <mark>{chrome.tag}</mark>} <span>{chrome.caption}</span>{' '}
            <small>
              {progress}{' '}
              {watching ? (
                <b
                  className={styles.watching}
                  role="img"
                  aria-label={t('watching', { count: watching })}
                  title={t('watching', { count: watching })}
                >
                  <Icon name={uiArt.watching} />
                  {watching}
                </b>
              ) : null}
            </small>
          </h1>
          {sheets.map(({ id, title, icon }) =>
            icon ? (
              <button
                key={id}
                type="button"
                className={classes(styles.tool, (id === 'story' || id === 'chat') && styles.asideTool)}
                data-sheet={id}
                aria-description={id === 'chat' && chat?.unread ? t('chat.unread', { count: chat.unread }) : undefined}
                aria-expanded={id === openSheet}
                onClick={() => onSheet(id === openSheet ? null : id)}
              >
                <Icon name={icon} />
                <span>{title}</span>
                {id === 'chat' && chat?.unread ? <b aria-hidden>{chat.unread}</b> : null}
              </button>
            ) : null,
          )}
        </header>
        <main className={styles.play}>
          <Narrator lines={story} hasJumped={playback?.hasJumped ?? false} warning={chrome.warning} />
          <div className={styles.board} onKeyUp={uncover}>
            {props.board}
            <div className={styles.banner}>{chrome.banner}</div>
            {chrome.warning ? <Toast icon={uiArt.offline}>{chrome.warning}</Toast> : null}
            {notice && (
              <Toast key={notice.seq} icon={uiArt.bot} isBrief>
                {notice.text}
              </Toast>
            )}
            {receipt && (
              <Toast
                key={receipt.key}
                icon={uiArt.late}
                isBrief
                action={
                  onDispute && { label: t('dispute'), onPress: () => onDispute(receipt.askedAtSeq ?? receipt.seq) }
                }
              >
                {receipt.words}
              </Toast>
            )}
          </div>
          {sheet && (
            <div className={classes(styles.sheet, isTall && styles.tall)}>
              <Sheet key={sheet.id} title={sheet.title} onClose={() => onSheet(null)}>
                {sheet.content}
              </Sheet>
            </div>
          )}
          <div
            className={classes(styles.prompt, playback && !hasFooter && styles.unanswerable)}
            role="group"
            aria-label={t('prompt')}
            data-focus-home
          >
            {chrome.coach}
            {chrome.footer ?? props.prompt}
          </div>
          <div className={styles.dock} onKeyUp={isTall ? uncover : undefined}>
            {props.dock}
            {chrome.sidelines && <div className={styles.sidelines}>{chrome.sidelines}</div>}
          </div>
          {chrome.transport && <div className={styles.transport}>{chrome.transport}</div>}
        </main>
        <aside className={styles.story}>
          <h2>{t('story')}</h2>
          {telling}
          {chat && (
            <section className={styles.chat} aria-label={t('chat')}>
              <h2>{t('chat')}</h2>
              {chat.panel}
            </section>
          )}
        </aside>
      </div>
    </SheetsContext>
  );
}
