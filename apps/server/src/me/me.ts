import { MeasureStore, PeopleStore, PersonalDataStore, StaffStore, TableStore } from '@crumbtrail/postgres';
import type { Presence, Status, User } from '@crumbtrail/protocol';
import { Injectable } from '@nestjs/common';
import { Sightings } from '../accounts/sightings';
import { Changes } from '../changes';
import { Matches } from '../matches/matches';
import { Queue } from '../ranked/queue';
import { Refused } from '../refused';
import { seatLatecomers } from '../tables/evening';
import { withdraw } from '../tables/seating';
import { Tables } from '../tables/tables';

const MATCHES_SHOWN = 10;
const MEASURES_SHOWN_FOR_MS = 14 * 24 * 60 * 60 * 1000;

/** What reaches across everything that a person is part of. */
@Injectable()
export class Me {
  constructor(
    private readonly people: PeopleStore,
    private readonly personalData: PersonalDataStore,
    private readonly tableStore: TableStore,
    private readonly staff: StaffStore,
    private readonly measures: MeasureStore,
    private readonly tables: Tables,
    private readonly matches: Matches,
    private readonly queue: Queue,
    private readonly changes: Changes,
    private readonly sightings: Sightings,
  ) {}

  async presence({ id }: User): Promise<Presence> {
    // Read afresh, since a socket outlives a change of name.
    const user = (await this.people.byIds([id])).get(id) ?? { id, name: '', account: false };
    const seats = await this.matches.seatsOf(id, MATCHES_SHOWN);
    const matches = seats
      .filter(({ isPresent }) => isPresent)
      .map(({ match: { log } }) => {
        const { id: matchId, tableId, game, ranked } = log.header;
        return { id: matchId, tableId, game, ranked };
      });
    return { user, queue: await this.queue.status(user), matches, ...(await this.status(id)), now: Date.now() };
  }

  async status(userId: string): Promise<Status> {
    const role = (await this.staff.roleOf(userId)) ?? 'player';
    return { role, measures: await this.measures.feltBy(userId, Date.now() - MEASURES_SHOWN_FOR_MS) };
  }

  async erase(user: User): Promise<void> {
    const isStaff = (await this.status(user.id)).role !== 'player';
    if (isStaff && !(await this.staff.setRole(user.id, 'player', user.id)))
      throw new Refused('last-admin', 'Make somebody else an admin first.');
    await this.leaveEverything(user);
    await this.sightings.updateAfter(user.id, () => this.personalData.erase(user.id));
    this.changes.announce(`sessions ${user.id}`);
  }

  /** For someone who will not be back, so that nobody is kept waiting for them. */
  async leaveEverything(user: User): Promise<void> {
    await this.queue.leave(user);
    for (const id of await this.tableStore.gatheringWith(user.id))
      await this.tables.alter(id, (table) => ({ table: seatLatecomers(withdraw(table, user.id)) }));
    for (const { match, seat } of await this.matches.seatsOf(user.id, null)) await match.ask(seat, 'leave');
  }
}
