import { Injectable } from '@nestjs/common';
import { Changes } from '../../platform/changes';
import type { StoredInvitation } from './invitation.store';

/** Has an invited person's `me` frame sent again when the table changes, and when the invitation lapses. */
@Injectable()
export class InvitationWatch {
  private readonly followed = new Set<string>();

  constructor(private readonly changes: Changes) {}

  follow({ toId, tableId, until }: StoredInvitation): void {
    const key = `${toId} ${tableId} ${until}`;
    if (this.followed.has(key)) return;
    this.followed.add(key);
    const refresh = (): void => this.changes.announceHere(`me ${toId}`);
    const stopWatching = this.changes.watch(`table ${tableId}`, refresh);
    const lapse = (): void => {
      stopWatching();
      this.followed.delete(key);
      refresh();
    };
    setTimeout(lapse, Math.max(until - Date.now(), 0)).unref();
  }
}
