import type { ChatMessage, ChatRequest, MatchInfo, Table } from '@crumbtrail/protocol';
import { useKeptIds } from '@crumbtrail/ui';
import { useMemo, useState } from 'react';
import { useSession } from '../session/session';
import { useWatched } from '../session/use-watched';
import { api } from '../site/api';

export interface ChatRoom {
  /** A table's people talk in one room, and a match's spectators in another. */
  readonly kind: 'table' | 'audience';
  readonly tableId: string;
  /** Null until they have come. Muted people's are left out. */
  readonly messages: readonly ChatMessage[] | null;
  readonly unread: number;
  readonly markRead: (upToId: number) => void;
  /** The way to write, or the reason why there is none. */
  readonly post: ((request: ChatRequest) => Promise<unknown>) | 'needs-account' | 'read-only';
}

/** Null for someone with no seat at the table. */
export function useChat({ id, seat }: Table): ChatRoom | null {
  const { connection } = useSession();
  const heard = useHeard(useWatched(seat === null ? null : connection, 'chat', id).value?.messages);
  return seat === null ? null : { kind: 'table', tableId: id, ...heard, post: (request) => api.chat(id, request) };
}

/** The spectators' room. A player does not so much as ask for it before the end. Null with nothing to read or do. */
export function useAudienceChat({ id, tableId, seat }: MatchInfo, phase: 'live' | 'over' | 'replay'): ChatRoom | null {
  const { connection, user } = useSession();
  const mayWrite = seat === null && phase !== 'replay' && user?.account === true;
  const mayRead = mayWrite || phase !== 'live';
  const heard = useHeard(useWatched(mayRead ? connection : null, 'audience-chat', id).value?.messages);
  const room = { kind: 'audience', tableId, ...heard } as const;
  if (mayWrite) return { ...room, post: (request) => api.tellAudience(id, request) };
  if (phase === 'live') return seat === null ? { ...room, post: 'needs-account' } : null;
  return heard.messages?.length ? { ...room, post: 'read-only' } : null;
}

function useHeard(all: readonly ChatMessage[] | undefined): Pick<ChatRoom, 'messages' | 'unread' | 'markRead'> {
  const { user } = useSession();
  const [muted] = useKeptIds('muted');
  const [readUpTo, markRead] = useState(0);
  const messages = useMemo(() => all?.filter(({ userId }) => !muted.includes(userId)) ?? null, [all, muted]);
  const unread =
    messages?.filter((message) => message.id > readUpTo && message.text !== null && message.userId !== user?.id)
      .length ?? 0;
  return { messages, unread, markRead };
}
