import type { Table } from '@crumbtrail/protocol';

/** Whether the queue or a tournament chose its players. Nobody else can sit there, and they cannot leave their seats. */
export function isAssigned({ ranked, tournament }: Table): boolean {
  return ranked || tournament !== null;
}
