import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import { logWarning } from '../../platform/log';
import { PeriodicTask } from '../../platform/periodic-task';
import { Settings } from '../../platform/settings';
import { SiteSettingsService } from '../site-settings/site-settings.service';
import { ownOrigin, partyOrigin } from '../site/addresses';
import type { WebhookMessage } from '../webhook/deliveries';
import { WebhookService } from '../webhook/webhook.service';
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
    private readonly siteSettings: SiteSettingsService,
    private readonly settings: Settings,
    private readonly http: HttpAdapterHost,
  ) {}

  onModuleInit(): void {
    if (!this.webhook.isOn) return;
    // A link may need the port, which is not known before this.
    const server = this.http.httpAdapter.getHttpServer() as Server;
    server.once('listening', () => this.start((server.address() as AddressInfo).port));
  }

  onModuleDestroy(): Promise<void> {
    return this.tracking.stop();
  }

  private start(port: number): void {
    const { publicOrigin, host } = this.settings;
    const origin = publicOrigin ?? partyOrigin(host, port) ?? ownOrigin(host, port);
    if (!publicOrigin) logWarning(`The webhook’s links point to ${origin}. To change that, set CRUMBTRAIL_PUBLIC_URL.`);
    this.webhook.register(() => this.messages(origin));
    this.tracking.runNow();
  }

  private async messages(origin: string): Promise<WebhookMessage[]> {
    const states = await this.states.all();
    if (states.size === 0) return [];
    const site = { name: await this.siteSettings.name(), origin, language: this.settings.language };
    return [...states].map(([id, state]) => ({
      key: `call ${id}`,
      content: callText(state, site),
      version: JSON.stringify({ ...state, isNews: undefined }),
      stage: state.kind === 'ready-check' ? 'looking' : state.kind,
      isNews: state.isNews,
    }));
  }
}
