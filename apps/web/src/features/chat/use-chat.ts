import type { ChatMessage, ChatRequest, MatchInfo, Table } from '@crumbtrail/protocol';
import { useStoredIds } from '@crumbtrail/ui';
import { useCallback, useMemo } from 'react';
import { api } from '../../shared/api/api';
import { useSession } from '../../shared/session/session';
import { type Topic, useTopic } from '../../shared/session/use-topic';

export interface ChatRoom {
  /** A table's people talk in one room, and a match's spectators in another. */
  readonly kind: 'table' | 'audience';
  readonly tableId: string;
  /** Null until loaded. Messages from muted people are left out. */
  readonly messages: readonly ChatMessage[] | null;
  readonly error: Error | null;
  readonly unread: number;
  readonly markRead: (upToId: number) => void;
  /** A function that sends a message, or the reason why the viewer cannot. */
  readonly post: ((request: ChatRequest) => Promise<unknown>) | 'needs-account' | 'read-only';
}

/** Null for someone with no seat at the table. */
export function useChat({ id, seat }: Table): ChatRoom | null {
  const { connection } = useSession();
  const received = useMessages(useTopic(seat === null ? null : connection, 'chat', id));
  return seat === null
    ? null
    : {
        kind: 'table',
        tableId: id,
        ...received,
        post: (body) => api('POST /tables/:id/chat', { params: { id }, body }),
      };
}

/** The spectators' room, or null if it is empty and read-only. A player does not subscribe until the match ends. */
export function useAudienceChat({ id, tableId, seat }: MatchInfo, phase: 'live' | 'over' | 'replay'): ChatRoom | null {
  const { connection, user } = useSession();
  const mayWrite = seat === null && phase !== 'replay' && user?.account === true;
  const mayRead = mayWrite || phase !== 'live';
  const received = useMessages(useTopic(mayRead ? connection : null, 'audience-chat', id));
  const room = { kind: 'audience', tableId, ...received } as const;
  if (mayWrite) return { ...room, post: (body) => api('POST /matches/:id/audience-chat', { params: { id }, body }) };
  if (phase === 'live') return seat === null ? { ...room, post: 'needs-account' } : null;
  return received.messages?.length ? { ...room, post: 'read-only' } : null;
}

function useMessages({
  value,
  error,
}: Topic<{ messages: readonly ChatMessage[] }>): Pick<ChatRoom, 'messages' | 'error' | 'unread' | 'markRead'> {
  const all = value?.messages;
  const { user } = useSession();
  const [muted] = useStoredIds('muted');
  const [read, setRead] = useStoredIds('read');
  const markRead = useCallback((id: number) => setRead(String(id), true), [setRead]);
  const readUpTo = all?.findLast(({ id }) => read.includes(String(id)))?.id ?? 0;
  const messages = useMemo(() => all?.filter(({ userId }) => !muted.includes(userId)) ?? null, [all, muted]);
  const unread =
    messages?.filter((message) => message.id > readUpTo && message.text !== null && message.userId !== user?.id)
      .length ?? 0;
  return { messages, error, unread, markRead };
}
