import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { PeriodicTask } from '../../platform/periodic-task';
import type { WebhookMessage } from '../webhook/deliveries';
import { PostingSite } from '../webhook/posting-site';
import { WebhookService } from '../webhook/webhook.service';
import type { WordedSite } from '../webhook/wording';
import { CallStates } from './call-states';
import { callText } from './call-text';
import { CallTracker } from './call-tracker';

const TRACKING_INTERVAL_MS = 900;

/** Calls people to public tables and queues, with one webhook message for each. */
@Injectable()
export class CallsService implements OnModuleInit, OnModuleDestroy {
  private readonly tracking = new PeriodicTask(TRACKING_INTERVAL_MS, async () => {
    await this.tracker.track();
    this.webhook.sendSoon();
  });

  constructor(
    private readonly tracker: CallTracker,
    private readonly states: CallStates,
    private readonly webhook: WebhookService,
    private readonly site: PostingSite,
  ) {}

  onModuleInit(): void {
    if (!this.webhook.isOn) return;
    this.site.onceKnown((readSite) => {
      this.webhook.register(() => this.messages(readSite));
      this.tracking.runNow();
    });
  }

  onModuleDestroy(): Promise<void> {
    return this.tracking.stop();
  }

  private async messages(readSite: () => Promise<WordedSite>): Promise<WebhookMessage[]> {
    const states = await this.states.all();
    if (states.size === 0) return [];
    const site = await readSite();
    return [...states].map(([id, state]) => ({
      key: `call ${id}`,
      content: callText(state, site),
      version: JSON.stringify({ ...state, isNews: undefined }),
      stage: state.kind === 'ready-check' ? 'looking' : state.kind,
      isNews: state.isNews,
    }));
  }
}
