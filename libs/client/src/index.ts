export { type Api, ApiError, apiUrl, createApi } from './client';
export { Connection, type SocketLike } from './connection';
export { type EarlyFrame, MatchFollower, type MatchSnapshot } from './follower';
export { LocalMatch } from './local-match';
export { loadMatch, type LoadedMatch, type Position } from './position';
export { randomId } from './random-id';
export { type Stop, Timeline } from './timeline';
export type { Timeout } from './timeouts';
