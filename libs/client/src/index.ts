export { Api } from './api';
export { Connection, type SocketLike } from './connection';
export { type CommandAnswer, MatchFollower, type MatchSnapshot } from './follower';
export { ApiError } from './http';
export { ModerationApi } from './moderation-api';
export { blankPosition, loadMatch, type LoadedMatch, type Position, replayPositions } from './position';
export { randomId } from './random-id';
