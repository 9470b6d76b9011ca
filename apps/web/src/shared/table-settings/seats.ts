import { randomId } from '@crumbtrail/client';
import type { BotLevel, Table } from '@crumbtrail/protocol';
import { api } from '../api/api';

// Each sends a nonce, which goes into the match's luck so that the server cannot choose the deal.

/** Also says that a seated player is ready, on the `terms` that the page has shown them. */
export function takeSeat({ id, terms }: { id: string; terms?: string }): Promise<Table> {
  return api('POST /tables/:id/seats', { params: { id }, body: { nonce: randomId(), terms } });
}

export function addBots(id: string, levels: BotLevel[]): Promise<Table> {
  return api('POST /tables/:id/bots', { params: { id }, body: { levels, nonce: randomId() } });
}

export function startMatch(id: string, fill?: BotLevel): Promise<Table> {
  return api('POST /tables/:id/start', { params: { id }, body: { nonce: randomId(), fill } });
}
