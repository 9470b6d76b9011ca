import { api } from '../../shared/api/api';
import { errorCodeOf } from '../../shared/api/errors';

const KINDS = ['table', 'tournament', 'league'] as const;

/** What an id names. Null if it names nothing that a stranger may see. */
export async function findSubject(id: string, screenKey?: string): Promise<(typeof KINDS)[number] | null> {
  if (!/^[\w-]{1,64}$/.test(id)) return null;
  if (screenKey) return 'table';
  for (const kind of KINDS) {
    try {
      await api(`GET /${kind}s/:id`, { params: { id } });
      return kind;
    } catch (error) {
      if (errorCodeOf(error) !== 'not-found') throw error;
    }
  }
  return null;
}
