export { Api, ApiError } from './api';
export { Connection, type SocketLike } from './connection';
export { type CommandAnswer, MatchFollower, type MatchSnapshot } from './follower';
export { blankPosition, loadMatch, type LoadedMatch, type Position, replayPositions } from './position';
export { randomId } from './random-id';
