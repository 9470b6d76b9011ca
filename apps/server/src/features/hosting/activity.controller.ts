import { range } from '@crumbtrail/engine';
import type { Week } from '@crumbtrail/protocol';
import { Controller } from '@nestjs/common';
import { Route } from '../../platform/http/route';
import { QueueService } from '../ranked/queue.service';
import { ActivityStore, type Play } from './activity.store';

const WEEKS = 12;
const DAY_MS = 24 * 60 * 60 * 1000;
/** 1970 began on a Thursday. */
const DAYS_FROM_MONDAY = 3;

@Controller()
export class ActivityController {
  /** Weeks that ended over a day ago, and so are counted once. */
  private readonly past = new Map<number, Play>();

  constructor(
    private readonly store: ActivityStore,
    private readonly queue: QueueService,
  ) {}

  @Route('GET /activity')
  async read(): Promise<{ weeks: Week[] }> {
    const today = Math.floor(Date.now() / DAY_MS);
    const first = weekOf(today) - WEEKS + 1;
    const giveUps = await this.queue.givenUpSince(startOf(first));
    const weeks: Week[] = [];
    // One at a time, so that moves get their turn at the embedded database in between.
    for (const week of range(WEEKS).map((index) => first + index)) {
      const play = this.past.get(week) ?? (await this.store.playIn(week));
      if (week < weekOf(today - 1)) this.past.set(week, play);
      const givenUp = giveUps.reduce((sum, { day, count }) => (weekOf(day) === week ? sum + count : sum), 0);
      weeks.push({ startsAt: startOf(week), ...play, givenUp });
    }
    return { weeks };
  }
}

function weekOf(day: number): number {
  return Math.floor((day + DAYS_FROM_MONDAY) / 7);
}

function startOf(week: number): number {
  return (week * 7 - DAYS_FROM_MONDAY) * DAY_MS;
}
