import type { MatchLog } from '@crumbtrail/match';
import { MeasureStore, type NewMeasure } from '@crumbtrail/postgres';
import type { Measure, MeasureRequest } from '@crumbtrail/protocol';
import { Injectable } from '@nestjs/common';
import type { SessionUser } from '../accounts/identity';
import { nameKey } from '../accounts/names';
import { Sightings } from '../accounts/sightings';
import { Changes } from '../changes';
import { couldBeId, newId } from '../ids';
import { Me } from '../me/me';
import { Queue } from '../ranked/queue';
import { Refused } from '../refused';
import { Clearance } from './clearance';

/** Takes and reverses measures, and sees that each is felt at once. */
@Injectable()
export class Measures {
  constructor(
    private readonly store: MeasureStore,
    private readonly clearance: Clearance,
    private readonly sightings: Sightings,
    private readonly queue: Queue,
    private readonly me: Me,
    private readonly changes: Changes,
  ) {}

  async take(moderator: SessionUser, request: MeasureRequest): Promise<Measure> {
    const measure = { id: newId(), kind: request.kind, byId: moderator.id, note: request.note ?? '' };
    if (request.kind === 'void') {
      const log = await this.clearance.forMatch(moderator, request.match);
      if (!(await this.store.take({ ...measure, matchId: request.match })))
        throw new Refused('decided', 'It is void already.');
      this.announceOn(log);
      return (await this.find(measure.id)).measure;
    }

    const userId = request.user;
    await this.clearance.forPerson(moderator, userId);
    if (request.kind === 'hide') await this.clearance.forTable(moderator, request.table);
    await this.sightings.updateAfter(userId, async () => {
      if (!(await this.store.take({ ...measure, userId, ...particularsOf(request) })))
        throw new Refused('not-found', 'There is nothing of theirs there that is not hidden already.');
    });
    this.changes.announce(`sessions ${userId}`);
    const user = { id: userId, name: '', account: true };
    if (request.kind === 'ban') await this.me.leaveEverything(user);
    if (request.kind === 'bar') await this.queue.leave(user);
    return (await this.find(measure.id)).measure;
  }

  /** A reversed verdict puts its disputes back in the queue. A void that came with it is a measure of its own. */
  async reverse(admin: SessionUser, id: string): Promise<Measure> {
    const { measure, tableId } = await this.find(id);
    const { matchId, user } = measure;
    const log = matchId === null ? null : await this.clearance.forMatch(admin, matchId);
    if (user?.id === admin.id) throw new Refused('involved', 'That was done to you.');
    if (tableId) await this.clearance.forTable(admin, tableId);
    const reverse = async (): Promise<void> => {
      if (!(await this.store.reverse(measure, admin.id))) throw new Refused('decided', 'It has been reversed already.');
    };
    await (user ? this.sightings.updateAfter(user.id, reverse) : reverse());
    if (log) this.announceOn(log);
    return (await this.find(id)).measure;
  }

  /** After a verdict or a void on a match, or the reversal of either. */
  announceOn({ header }: MatchLog): void {
    this.changes.announce('voids');
    this.changes.announce(`table ${header.tableId}`);
    this.changes.announceTo(header.seats);
  }

  private async find(id: string): Promise<{ measure: Measure; tableId: string | null }> {
    const found = couldBeId(id) ? await this.store.find(id) : null;
    if (!found) throw new Refused('not-found', 'There is no such measure.');
    return found;
  }
}

function particularsOf(request: Exclude<MeasureRequest, { kind: 'void' }>): Partial<NewMeasure> {
  if (request.kind === 'hide') return { tableId: request.table, messageId: request.message };
  if (request.kind !== 'reset-name') return { until: Date.now() + request.forMs };
  const name = `Player ${newId(8)}`;
  return { newName: { name, key: nameKey(name) } };
}
