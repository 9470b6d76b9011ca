import { Injectable } from '@nestjs/common';
import { Changes, type Topic } from '../../platform/changes';

/** Finds the topics in which a user's name or words appear. */
type TopicFinder = (userId: string) => Promise<Topic[]>;

/** Refreshes everything that shows a user, after a change to their name or words. */
@Injectable()
export class UserChangeNotifier {
  private readonly finders: TopicFinder[] = [];

  constructor(private readonly changes: Changes) {}

  /** For a feature whose topics show users. */
  register(finder: TopicFinder): void {
    this.finders.push(finder);
  }

  async notifyAfter<Result>(userId: string, change: () => Promise<Result>): Promise<Result> {
    // Found first, since an erasure also deletes where the user has been.
    const topics: Topic[] = [`me ${userId}`];
    for (const find of this.finders) topics.push(...(await find(userId)));
    const result = await change();
    for (const topic of new Set(topics)) this.changes.announce(topic);
    return result;
  }
}
