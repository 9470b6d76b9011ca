import { known, sum } from '@crumbtrail/engine';
import { type Chrome, useText } from '@crumbtrail/ui';
import { type ReactNode, useState } from 'react';
import styles from './Chat.module.css';
import { ChatPanel } from './ChatPanel';
import { chatMessages } from './messages';
import type { ChatRoom } from './use-chat';

/** The chat panel for a match screen, with the rooms that are not null. */
export function chatTab(...offered: (ChatRoom | null)[]): Chrome['chat'] {
  const rooms = known(offered);
  if (rooms.length === 0) return undefined;
  return { panel: <ChatRooms rooms={rooms} />, unread: sum(rooms.map(({ unread }) => unread)) };
}

function ChatRooms({ rooms }: { rooms: readonly ChatRoom[] }): ReactNode {
  const t = useText(chatMessages);
  const [chosen, choose] = useState<ChatRoom['kind']>('table');
  const room = rooms.find(({ kind }) => kind === chosen) ?? rooms[0];
  return (
    room && (
      <ChatPanel key={room.kind} chat={room}>
        {rooms.length > 1 && (
          <div className={styles.rooms}>
            {rooms.map(({ kind, unread }) => (
              <button key={kind} type="button" aria-pressed={kind === room.kind} onClick={() => choose(kind)}>
                {t(`room.${kind}`, { unread })}
              </button>
            ))}
          </div>
        )}
      </ChatPanel>
    )
  );
}
