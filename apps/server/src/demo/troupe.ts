import { AccountStore } from '@crumbtrail/postgres';
import type { SignedIn } from '@crumbtrail/protocol';
import { Injectable } from '@nestjs/common';
import { newSession } from '../accounts/accounts';
import { nameKey } from '../accounts/names';
import { hashPassword, newToken, quickHash } from '../accounts/secrets';
import { newId } from '../ids';
import { Me } from '../me/me';
import { Actor } from './actor';

const NAMES = ['Acorn', 'Biscuit', 'Clover', 'Dumpling', 'Ember', 'Fennel', 'Ginger', 'Hazel', 'Indigo', 'Juniper'];

/** The demo's accounts. Each says so in its name, and has a password that nobody knows. */
@Injectable()
export class Troupe {
  private readonly idle: Actor[] = [];
  private readonly ids = new Set<string>();
  private hired = 0;
  private passwordHash: Promise<string> | undefined;

  constructor(
    private readonly accounts: AccountStore,
    private readonly me: Me,
  ) {}

  includes(userId: string): boolean {
    return this.ids.has(userId);
  }

  /** Lends actors to a scene, and takes on more when too few are idle. An actor is in one scene at a time. */
  async cast<Result>(count: number, stage: Stage, scene: (actors: Actor[]) => Promise<Result>): Promise<Result> {
    const actors: Actor[] = [];
    try {
      while (actors.length < count) {
        const actor = this.idle.shift() ?? new Actor(await this.hire(), stage.origin);
        // Visitors are moderators here, and may have tried a sanction on one.
        const { measures } = await actor.moderation.status();
        if (measures.every(({ kind, until }) => until === null || kind === 'warn')) actors.push(actor);
      }
      return await scene(actors);
    } finally {
      // Each at a random place, so that they meet in ever new company.
      for (const actor of actors) this.idle.splice(Math.floor(Math.random() * (this.idle.length + 1)), 0, actor);
    }
  }

  /** The same accounts come back at each start. One whose name a visitor has taken is passed over. */
  private async hire(): Promise<SignedIn> {
    for (;;) {
      const number = this.hired++;
      const round = Math.floor(number / NAMES.length);
      const name = `${NAMES[number % NAMES.length] ?? ''} Demo${round > 0 ? ` ${round + 1}` : ''}`;
      const id = `demo-${number}`;
      const { token, session } = newSession();
      const known = await this.accounts.find({ id });
      const isIn = known
        ? await this.accounts.amend(known, { session })
        : await this.accounts.create(
            {
              id,
              name,
              nameKey: nameKey(name),
              passwordHash: await (this.passwordHash ??= hashPassword(newToken())),
              recoveryHash: quickHash(newId()),
            },
            session,
          );
      if (!isIn) continue;
      this.ids.add(id);
      const user = { id, name, account: true };
      // It may have been in a match when the demo was last stopped.
      await this.me.leaveEverything(user);
      return { token, user };
    }
  }
}

export interface Stage {
  /** This server's own address. */
  readonly origin: string;
  readonly signal: AbortSignal;
}
