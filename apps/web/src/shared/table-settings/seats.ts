import { randomId } from '@crumbtrail/client';
import type { BotLevel, Table } from '@crumbtrail/protocol';
import { api } from '../api/api';

// Each sends a nonce, which goes into the match's luck so that the server cannot choose the deal.

/** Also says that a seated player is ready. */
export function takeSeat(id: string): Promise<Table> {
  return api('POST /tables/:id/seats', { params: { id }, body: { nonce: randomId() } });
}

export function addBots(id: string, levels: BotLevel[]): Promise<Table> {
  return api('POST /tables/:id/bots', { params: { id }, body: { levels, nonce: randomId() } });
}

export function startMatch(id: string): Promise<Table> {
  return api('POST /tables/:id/start', { params: { id }, body: { nonce: randomId() } });
}
