import type { EarlyFrame } from '@crumbtrail/client';

/** What a table's page has begun before its scripts came. See features/table/head-start-script.ts. */
export interface HeadStart {
  /** The page that it was begun for. What that has not used would be stale on any other. */
  readonly pathname: string;
  /** Answers to `GET`s, by address. */
  readonly answers: Map<string, Promise<Response>>;
  /** Opened as whoever the answer to `GET /me` names. */
  socket?: WebSocket;
  /** Ends the early watch's collecting, and gives its frames if they are of this match. Unset until it has begun. */
  takeFrames?: (matchId: string) => readonly EarlyFrame[] | undefined;
  /** Whether the page has begun to follow a match itself. */
  isFollowing?: boolean;
}

declare global {
  interface Window {
    headStart?: HeadStart;
  }
}

/** `fetch`, except that the first `GET` of an address takes the answer that is already on its way. */
export function fetchWithHeadStart(address: string, request: RequestInit): Promise<Response> {
  if (request.method !== 'GET' || window.headStart?.pathname !== location.pathname) window.headStart?.answers.clear();
  const answer = window.headStart?.answers.get(address);
  window.headStart?.answers.delete(address);
  return answer ?? fetch(address, request);
}

/** Gives it once, unless it has closed meanwhile. */
export function takeEarlySocket(): WebSocket | undefined {
  const socket = window.headStart?.socket;
  delete window.headStart?.socket;
  return socket && socket.readyState <= WebSocket.OPEN ? socket : undefined;
}

/** Gives them once, if this match is being watched already. */
export function takeEarlyFrames(matchId: string): readonly EarlyFrame[] | undefined {
  const { headStart } = window;
  if (!headStart || headStart.isFollowing) return undefined;
  headStart.isFollowing = true;
  return headStart.takeFrames?.(matchId);
}
