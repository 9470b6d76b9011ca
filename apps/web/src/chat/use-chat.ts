import type { ChatMessage, Table } from '@crumbtrail/protocol';
import { useKeptIds } from '@crumbtrail/ui';
import { useMemo, useState } from 'react';
import { useSession } from '../session/session';
import { useWatched } from '../session/use-watched';

export interface TableChat {
  readonly tableId: string;
  /** Null until they have come. Muted people's are left out. */
  readonly messages: readonly ChatMessage[] | null;
  readonly unread: number;
  readonly markRead: (upToId: number) => void;
}

/** Null for someone with no seat at the table. */
export function useChat({ id, seat }: Table): TableChat | null {
  const { connection, user } = useSession();
  const all = useWatched(seat === null ? null : connection, 'chat', id).value?.messages;
  const [muted] = useKeptIds('muted');
  const [readUpTo, markRead] = useState(0);
  const messages = useMemo(() => all?.filter(({ userId }) => !muted.includes(userId)) ?? null, [all, muted]);
  const unread =
    messages?.filter((message) => message.id > readUpTo && message.text !== null && message.userId !== user?.id)
      .length ?? 0;
  return seat === null ? null : { tableId: id, messages, unread, markRead };
}
