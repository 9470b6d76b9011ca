import { Database } from '@crumbtrail/postgres';
import type { RouteAnswer } from '@crumbtrail/protocol';
import { Injectable, type ValueProvider } from '@nestjs/common';
import { DiscoveryService } from '@nestjs/core';
import { holdUsers, lockUser } from './user-locks';

/** What one feature stores about users. In each statement, `$1` is the user's id. */
export interface PersonalData {
  /** A query for each list in the user's download. */
  readonly download?: Readonly<Record<string, string>>;
  /** Takes the locks that must come before the user's row, or an erasure could deadlock. */
  readonly lock?: string;
  /** For each table, the statement that erases the user from it. */
  readonly erase?: Readonly<Record<string, string>>;
  /** Statements that give a guest's rows to an account, whose id is `$2`. What they leave behind is erased. */
  readonly transfer?: readonly string[];
  /** For each table that keeps an erased user's id, the reason. */
  readonly exempt?: Readonly<Record<string, string>>;
  readonly idleGuests?: IdleGuestRules;
}

/**
 * A row with a foreign key to an idle guest keeps them for good, unless these say otherwise. In a statement, `$1` is an array of
 * ids. A query is about `guest.id`, who has not come since `guest.idle_since`.
 */
export interface IdleGuestRules {
  /** As {@link PersonalData.lock}. */
  readonly lock?: string;
  /** For each table that does not keep a guest, the statement that removes them from it. */
  readonly clear?: Readonly<Record<string, string>>;
  /** Queries for rows that will go by themselves. While there is one, the decision is put off. */
  readonly hold?: readonly string[];
  /** Queries for rows that keep a guest for good, whatever holds them, and with or without a foreign key. */
  readonly keep?: readonly string[];
}

export class PersonalDataEntry {
  constructor(readonly data: PersonalData) {}
}

/** List the result among a module's providers. A test fails for a table with a user's column that none erases or exempts. */
export function personalData(data: PersonalData): ValueProvider {
  return { provide: Symbol('personal data'), useValue: new PersonalDataEntry(data) };
}

/** The row stays, since replays and others' ratings rest on its id. */
const ERASE_USER = `
  update users set name = '', name_key = null, avatar = null, password_hash = null, recovery_hash = null,
    role = 'player', created_at = 0
  where id = $1`;

/** Downloads and erases a user's data, in every feature. */
@Injectable()
export class PersonalDataService {
  constructor(
    private readonly database: Database,
    private readonly discovery: DiscoveryService,
  ) {}

  async download(userId: string): Promise<RouteAnswer<'GET /me/data'>> {
    const lists: Record<string, Record<string, unknown>[]> = {};
    for (const [name, query] of this.features.flatMap(({ download = {} }) => Object.entries(download)))
      lists[name] = await this.database.source.query(query, [userId]);
    return lists;
  }

  async erase(userId: string): Promise<void> {
    const { features } = this;
    const statements = [
      ...features.flatMap(({ lock }) => lock ?? []),
      // Before the rest, since it waits for every transaction that is storing something of theirs.
      ERASE_USER,
      ...features.flatMap(({ erase = {} }) => Object.values(erase)),
    ];
    await this.database.source.transaction(async (manager) => {
      for (const statement of statements) await manager.query(statement, [userId]);
    });
  }

  /** False, with nothing changed, if either user has been erased. */
  transfer(guestId: string, accountId: string): Promise<boolean> {
    const { features } = this;
    return this.database.source.transaction(async (manager) => {
      for (const lock of features.flatMap(({ lock }) => lock ?? [])) await manager.query(lock, [guestId]);
      if (!(await lockUser(manager, guestId)) || !(await holdUsers(manager, [accountId]))) return false;
      for (const statement of features.flatMap(({ transfer = [] }) => transfer))
        await manager.query(statement, [guestId, accountId]);
      return true;
    });
  }

  get idleGuestRules(): IdleGuestRules[] {
    return this.features.flatMap(({ idleGuests }) => idleGuests ?? []);
  }

  private get features(): PersonalData[] {
    return this.discovery
      .getProviders()
      .flatMap(({ instance }) => (instance instanceof PersonalDataEntry ? instance.data : []));
  }
}
