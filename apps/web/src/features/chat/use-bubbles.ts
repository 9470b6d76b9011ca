import type { Player } from '@crumbtrail/protocol';
import { seatAnchor, showBubble, uiArt } from '@crumbtrail/ui';
import { useEffect, useRef } from 'react';
import type { ChatRoom } from './use-chat';

/** Shows each new message or reaction for a moment beside its speaker's seat. */
export function useBubbles(chat: ChatRoom | null, players: readonly Player[]): void {
  const messages = chat?.messages;
  const shownUpTo = useRef<number | null>(null);
  useEffect(() => {
    if (!messages) return;
    for (const { id, userId, text, reaction } of messages) {
      if (id <= (shownUpTo.current ?? Infinity)) continue;
      showBubble(
        seatAnchor(players.findIndex((player) => player.id === userId)),
        reaction ? { icon: uiArt.reactions[reaction] } : { text: text ?? '' },
      );
    }
    shownUpTo.current = Math.max(shownUpTo.current ?? 0, messages.at(-1)?.id ?? 0);
  }, [messages, players]);
}
