import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Limits } from '../../platform/limits';
import type { WebhookMessage } from '../webhook/deliveries';
import { Removal } from '../webhook/lifetimes';
import { NameablePeople } from '../webhook/nameable-people';
import { PostingSite } from '../webhook/posting-site';
import { WebhookService } from '../webhook/webhook.service';
import type { WordedSite } from '../webhook/wording';
import { withinCaps } from './news-caps';
import { podiumMessage, startMessage, type Telling } from './news-messages';
import { NewsStore } from './news.store';
import { Podiums } from './podiums';

/** Has the webhook announce each tournament's start and podium, and each league's winner. It only watches, so no round waits. */
@Injectable()
export class TournamentNewsService implements OnModuleInit {
  private readonly removal = new Removal((...before) => this.store.remove(...before));

  constructor(
    private readonly store: NewsStore,
    private readonly podiums: Podiums,
    private readonly people: NameablePeople,
    private readonly webhook: WebhookService,
    private readonly site: PostingSite,
    private readonly limits: Limits,
  ) {}

  onModuleInit(): void {
    if (!this.webhook.isOn) return;
    this.site.onceKnown((readSite) =>
      this.webhook.register(async () => {
        await this.track();
        return this.messages(readSite);
      }),
    );
  }

  private async track(): Promise<void> {
    const now = Date.now();
    const candidates = await this.store.candidates(now);
    if (candidates.length > 0)
      await this.store.open(now, (stories) => withinCaps(candidates, stories, this.limits.newTournamentNews, now));

    await this.removal.runIfDue(now, this.webhook.isUpToDate);
  }

  private async messages(readSite: () => Promise<WordedSite>): Promise<WebhookMessage[]> {
    const stories = await this.store.all();
    const podiums = await this.podiums.of(stories);
    if (stories.length === 0) return [];
    const placed = [...podiums.values()].flat().flatMap(({ userIds }) => userIds);
    const person = await this.people.lookUp([...placed, ...stories.map(({ organiserId }) => organiserId)]);
    // The tournament's page shows its organiser and all who have played, even those who hide.
    const telling: Telling = { site: await readSite(), whoIs: (userId) => person(userId, true), now: Date.now() };
    return [
      ...stories.filter(({ isSeason }) => !isSeason).map((story) => startMessage(story, telling)),
      ...[...podiums].map(([story, podium]) => podiumMessage(story, podium, telling)),
    ];
  }
}
