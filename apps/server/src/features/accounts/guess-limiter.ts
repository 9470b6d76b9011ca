import { itemAt } from '@crumbtrail/engine';
import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { Limits } from '../../platform/limits';
import { logError } from '../../platform/log';
import { PeriodicTask } from '../../platform/periodic-task';
import type { Rate } from '../../platform/rate-limit';
import type { Refused } from '../../platform/refused';
import { GuessStore } from './guess.store';

const CLEAR_INTERVAL_MS = 60_000;

interface Bucket {
  readonly rate: Rate;
  readonly key: string;
}

/** Limits wrong passwords and recovery codes, on all nodes together. */
@Injectable()
export class GuessLimiter implements OnModuleInit, OnModuleDestroy {
  private readonly clearing: PeriodicTask = new PeriodicTask(CLEAR_INTERVAL_MS, async () => {
    if (await this.store.clearSomeFull()) this.clearing.runNow();
  });

  constructor(
    private readonly store: GuessStore,
    private readonly limits: Limits,
  ) {}

  onModuleInit(): void {
    this.clearing.runNow();
  }

  onModuleDestroy(): Promise<void> {
    return this.clearing.stop();
  }

  /** `check` gives null for a wrong guess. Only those count, but each is charged in advance, so that a burst cannot pass. */
  async attempt<Found>(nameKey: string, address: string, check: () => Promise<Found | null>): Promise<Found | null> {
    const buckets = [
      { rate: this.limits.guessesByNameAndAddress, key: `both ${nameKey} ${address}` },
      { rate: this.limits.guessesByAddress, key: `address ${address}` },
      { rate: this.limits.guessesByName, key: `name ${nameKey}` },
    ];
    if (buckets.every(({ rate }) => rate.burst === Infinity)) return check();
    await this.take(buckets);
    let found: Found | null | undefined;
    try {
      return (found = await check());
    } finally {
      if (found !== null) await this.giveBack(buckets).catch(logError);
    }
  }

  /** From all or from none, so that one address which is refused cannot go on to use up the owner's guesses. */
  private async take(buckets: readonly Bucket[]): Promise<void> {
    const refusals: Refused[] = [];
    await this.store.change(keysOf(buckets), (debtsMs) => {
      const debts = buckets.map(({ rate }, index) => ({ rate, debtMs: itemAt(debtsMs, index) }));
      const empty = debts.find(({ rate, debtMs }) => !rate.admits(debtMs));
      if (!empty) return debts.map(({ rate, debtMs }) => debtMs + rate.refillMs);
      refusals.push(empty.rate.refusal(empty.debtMs));
      return null;
    });
    if (refusals[0]) throw refusals[0];
  }

  private giveBack(buckets: readonly Bucket[]): Promise<void> {
    return this.store.change(keysOf(buckets), (debtsMs) =>
      buckets.map(({ rate }, index) => Math.max(itemAt(debtsMs, index) - rate.refillMs, 0)),
    );
  }
}

function keysOf(buckets: readonly Bucket[]): string[] {
  return buckets.map(({ key }) => key);
}
