export { Api } from './api';
export { Connection, type SocketLike } from './connection';
export { MatchFollower, type MatchSnapshot } from './follower';
export { ApiError } from './http';
export { LocalMatch } from './local-match';
export { ModerationApi } from './moderation-api';
export { loadMatch, type LoadedMatch, type Position } from './position';
export { randomId } from './random-id';
export { Timeline } from './timeline';
