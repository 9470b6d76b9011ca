import { ChatStore, TableStore } from '@crumbtrail/postgres';
import { Injectable } from '@nestjs/common';
import { Changes, type Topic } from '../changes';

/** Keeps what others see of a person up to date. */
@Injectable()
export class Sightings {
  constructor(
    private readonly tables: TableStore,
    private readonly chat: ChatStore,
    private readonly changes: Changes,
  ) {}

  /** Runs something that may alter their name or words, and then tells all who are shown those. */
  async updateAfter<Result>(userId: string, change: () => Promise<Result>): Promise<Result> {
    // Read first, since erasing someone also forgets where they have been.
    const tables = await this.tables.joinedBy(userId);
    const audiences = await this.chat.audiencesAddressedBy(userId);
    const result = await change();
    const topics = tables.flatMap(({ id, matchId }): Topic[] => [
      `table ${id}`,
      `chat ${id}`,
      ...(matchId ? ([`remarks ${matchId}`] as const) : []),
    ]);
    for (const topic of topics) this.changes.announce(topic);
    for (const matchId of audiences) this.changes.announce(`audience-chat ${matchId}`);
    this.changes.announce(`me ${userId}`);
    if (tables.length > 0) this.changes.announce('listings');
    return result;
  }
}
