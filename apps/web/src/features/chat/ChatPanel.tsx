import { type ChatMessage, type ChatRequest, MAX_CHAT_LENGTH, REACTIONS } from '@crumbtrail/protocol';
import { avatarIcon, Button, Icon, LinkButton, Note, uiArt, useDraft, useText } from '@crumbtrail/ui';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { api } from '../../shared/api/api';
import { ErrorLine } from '../../shared/api/ErrorLine';
import { errorCodeOf } from '../../shared/api/errors';
import { useApiMutation } from '../../shared/api/use-api-mutation';
import { markedName } from '../../shared/games/seat-names';
import { addresses } from '../../shared/navigation/addresses';
import { useSession } from '../../shared/session/session';
import { MeasureText } from '../../shell/reminders/MeasureNotice';
import { openMenu } from '../people/menu-store';
import styles from './Chat.module.css';
import { chatMessages } from './messages';
import { MuteButton } from './People';
import { ReportButton } from './ReportButton';
import type { ChatRoom } from './use-chat';
import { useOwnMute } from './use-own-mute';

/** `children` go above the messages. */
export function ChatPanel({ chat, children }: { chat: ChatRoom; children?: ReactNode }): ReactNode {
  const { kind, tableId, messages, error, markRead, post } = chat;
  const t = useText(chatMessages);
  const log = useRef<HTMLDivElement>(null);
  const mute = useOwnMute();
  const latest = messages?.at(-1)?.id;
  useEffect(() => {
    // A panel that is laid out but not shown has no offset parent.
    if (latest === undefined || !log.current?.offsetParent) return;
    log.current.scrollTo({ top: log.current.scrollHeight });
    markRead(latest);
  }, [latest, markRead]);

  return (
    <div className={styles.chat} data-fills-sheet>
      {children}
      <div ref={log} className={styles.messages} role="log" aria-label={t('chat')} tabIndex={0}>
        {messages?.length === 0 && <Note>{t(`empty.${kind}`)}</Note>}
        {!messages && <ErrorLine error={error} />}
        {post === 'needs-account' && <Note>{t('needsAccount')}</Note>}
        {messages?.map((message) => (
          <Message key={message.id} tableId={tableId} message={message} />
        ))}
      </div>
      {post === 'needs-account' ? (
        <LinkButton href={addresses.account}>{t('signIn')}</LinkButton>
      ) : post === 'read-only' ? (
        <Note>{t('readOnly')}</Note>
      ) : mute ? (
        <div className={styles.muted} role="status" tabIndex={0}>
          <MeasureText measure={mute} />
        </div>
      ) : (
        <Composer room={`${kind} ${tableId}`} post={post} />
      )}
    </div>
  );
}

function Composer({ room, post }: { room: string; post: (request: ChatRequest) => Promise<unknown> }): ReactNode {
  const t = useText(chatMessages);
  const mutation = useApiMutation();
  const [text, setText] = useDraft(room);
  const send = (): void => {
    const said = text;
    if (said.trim())
      mutation.run(() =>
        post({ text: said }).then(() =>
          setText((typed) => (typed.startsWith(said) ? typed.slice(said.length) : typed)),
        ),
      );
  };

  if (errorCodeOf(mutation.error) === 'stale') return <Note>{t('closed')}</Note>;
  return (
    <>
      <ErrorLine error={mutation.error} />
      <div className={styles.reactions}>
        {REACTIONS.map((reaction) => (
          <button
            key={reaction}
            type="button"
            aria-label={t('reaction', { reaction })}
            onClick={() => mutation.run(() => post({ reaction }))}
          >
            <Icon name={uiArt.reactions[reaction]} />
          </button>
        ))}
      </div>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          send();
        }}
      >
        <input
          value={text}
          maxLength={MAX_CHAT_LENGTH}
          placeholder={t('write')}
          aria-label={t('write')}
          enterKeyHint="send"
          onChange={({ target }) => setText(() => target.value)}
        />
        <Button type="submit">{t('send')}</Button>
      </form>
    </>
  );
}

function Message({ tableId, message }: { tableId: string; message: ChatMessage }): ReactNode {
  const t = useText(chatMessages);
  const { id, userId, account, avatar, text, reaction } = message;
  const name = markedName(message);
  const [isOpen, setOpen] = useState(false);
  const isOwn = useSession().user?.id === userId;
  return (
    <div className={styles.message}>
      <Icon name={avatarIcon(avatar)} />{' '}
      {isOwn ? (
        <b>{name}</b>
      ) : (
        <button type="button" aria-label={t('about', { name })} aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          {name}
        </button>
      )}{' '}
      {!account && <small>{t('guest')} </small>}
      {reaction ? (
        <span role="img" aria-label={t('reaction', { reaction })}>
          <Icon name={uiArt.reactions[reaction]} />
        </span>
      ) : (
        <bdi>{text}</bdi>
      )}
      {isOpen && (
        <div className={styles.actions}>
          <MuteButton userId={userId} />
          <ReportButton
            label={t('report.message')}
            send={() =>
              api('POST /tables/:id/reports', { params: { id: tableId }, body: { user: userId, message: id } })
            }
          />
          <Button
            aria-haspopup="dialog"
            onPress={() => openMenu({ person: { id: userId, name: message.name, account, avatar }, tableId })}
          >
            {t('more')}
          </Button>
        </div>
      )}
    </div>
  );
}
