import type { SignedIn } from '@crumbtrail/protocol';
import { Injectable } from '@nestjs/common';
import { AccountStore } from '../features/accounts/account.store';
import { newSession } from '../features/accounts/accounts.service';
import { nameKey } from '../features/accounts/names';
import { hashPassword } from '../features/accounts/secrets';
import { LeavingService } from '../features/leaving/leaving.service';
import { newId } from '../platform/ids';
import { newToken, quickHash } from '../platform/tokens';
import { DemoClient } from './demo-client';

const NAMES = ['Acorn', 'Biscuit', 'Clover', 'Dumpling', 'Ember', 'Fennel', 'Ginger', 'Hazel', 'Indigo', 'Juniper'];
/** With a visitor, they fill two tables. */
const LEAGUE_NAMES = ['Kettle', 'Lentil', 'Muffin', 'Nutmeg', 'Olive', 'Pretzel', 'Quince'];

const PAIR_NAMES = ['Rosemary', 'Thyme'];

/** The demo's accounts. Each says so in its name, and has a password that nobody knows. */
@Injectable()
export class DemoAccounts {
  readonly leaguePlayerIds = LEAGUE_NAMES.map((_, number) => `demo-league-${number}`);
  private league: DemoClient[] | undefined;
  private pair: DemoClient[] | undefined;
  private readonly idle: DemoClient[] = [];
  private readonly ids = new Set<string>();
  private accountsUsed = 0;
  private passwordHash: Promise<string> | undefined;

  constructor(
    private readonly accounts: AccountStore,
    private readonly leaving: LeavingService,
  ) {}

  includes(userId: string): boolean {
    return this.ids.has(userId);
  }

  /** Lends idle accounts to one demo match, and signs in more if there are too few. */
  async borrow<Result>(
    count: number,
    context: DemoContext,
    task: (clients: DemoClient[]) => Promise<Result>,
  ): Promise<Result> {
    const clients: DemoClient[] = [];
    try {
      while (clients.length < count) {
        const client = this.idle.shift() ?? new DemoClient(await this.signInNext(), context.origin);
        if (await isFreeToPlay(client)) clients.push(client);
      }
      return await task(clients);
    } finally {
      // Put back at random places, so that the same accounts do not always meet.
      for (const client of clients) this.idle.splice(Math.floor(Math.random() * (this.idle.length + 1)), 0, client);
    }
  }

  /** Accounts that play nothing else, so that a round never finds them busy. They keep their seats through a restart. */
  async leaguePlayers(context: DemoContext): Promise<DemoClient[]> {
    return freeAmong((this.league ??= await this.signInAll('demo-league', LEAGUE_NAMES, context)));
  }

  /** The two who team up. One is missing while a visitor's sanction lasts. */
  async pairPlayers(context: DemoContext): Promise<DemoClient[]> {
    if (!this.pair) {
      this.pair = await this.signInAll('demo-pair', PAIR_NAMES, context);
      for (const { user } of this.pair) await this.leaving.leaveEverything(user);
    }
    return freeAmong(this.pair);
  }

  private async signInAll(prefix: string, names: readonly string[], { origin }: DemoContext): Promise<DemoClient[]> {
    const all = await Promise.all(names.map((name, number) => this.signIn(`${prefix}-${number}`, `${name} Demo`)));
    return all.flatMap((signedIn) => (signedIn ? new DemoClient(signedIn, origin) : []));
  }

  private async signInNext(): Promise<SignedIn> {
    for (;;) {
      const number = this.accountsUsed++;
      const round = Math.floor(number / NAMES.length);
      const name = `${NAMES[number % NAMES.length] ?? ''} Demo${round > 0 ? ` ${round + 1}` : ''}`;
      const signedIn = await this.signIn(`demo-${number}`, name);
      if (!signedIn) continue;
      // It may have been in a match when the demo was last stopped.
      await this.leaving.leaveEverything(signedIn.user);
      return signedIn;
    }
  }

  /** The same accounts come back at each start. Null for one whose name a visitor has taken. */
  private async signIn(id: string, name: string): Promise<SignedIn | null> {
    const { token, session } = newSession();
    const known = await this.accounts.find({ id });
    const user = known
      ? (await this.accounts.updateIfUnchanged(known, { session })) && known.user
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
    if (!user) return null;
    this.ids.add(id);
    return { token, user };
  }
}

async function freeAmong(clients: readonly DemoClient[]): Promise<DemoClient[]> {
  const free: DemoClient[] = [];
  for (const client of clients) if (await isFreeToPlay(client)) free.push(client);
  return free;
}

/** Visitors are moderators here, and may have tried a sanction on one. */
async function isFreeToPlay({ api }: DemoClient): Promise<boolean> {
  const { measures } = await api('GET /me/status');
  return measures.every(({ kind, until }) => until === null || kind === 'warn');
}

export interface DemoContext {
  /** This server's own address. */
  readonly origin: string;
  readonly signal: AbortSignal;
}
