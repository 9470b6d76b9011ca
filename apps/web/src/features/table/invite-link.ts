import type { Table } from '@crumbtrail/protocol';
import { addresses } from '../../shared/navigation/addresses';

export function inviteAddress({ id, key }: Table): string {
  return addresses.table(id) + (key ? `#${key}` : '');
}
