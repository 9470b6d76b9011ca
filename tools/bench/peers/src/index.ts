import type { Peers } from '../../peer';

/** Each is loaded only when it is asked for, so that no server carries another's code. */
export const peerNamed: Peers['peerNamed'] = async (name) => {
  switch (name) {
    case 'floor':
      return (await import('./floor')).floor;
    case 'typeorm':
      return (await import('./typeorm')).typeorm;
    case 'boardgame-memory':
      return (await import('./boardgame')).inMemory;
    case 'boardgame-postgres':
      return (await import('./boardgame')).onPostgres;
    case 'colyseus':
      return (await import('./colyseus')).colyseus;
  }
};

export const boardgameReducer: Peers['boardgameReducer'] = async () =>
  (await import('./boardgame-rules')).reducerSteps();
