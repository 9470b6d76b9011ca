import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { Cluster } from '../../platform/cluster/cluster';
import { log, logWarning } from '../../platform/log';
import { PeriodicTask } from '../../platform/periodic-task';
import { Settings } from '../../platform/settings';
import {
  channelAfter,
  type Delivery,
  messageAfter,
  nextDelivery,
  type WebhookMessage,
  whileUnanswered,
} from './deliveries';
import { type Outcome, sendMessage } from './discord';
import { type Channel, WebhookStore } from './webhook.store';

const SENDING_INTERVAL_MS = 2000;
const REQUEST_TIMEOUT_MS = 8000;
/** Longer than a request, so that it runs out only on a node that has died or stalled. */
const LEASE_MS = 12_000;
const FORGETTING_INTERVAL_MS = 60 * 60 * 1000;
const REMEMBERED_MS = 7 * 24 * 60 * 60 * 1000;

/** Lists a feature's present messages, from the database. It is called every second or so, on every node. */
type MessageSource = () => Promise<WebhookMessage[]>;

/**
 * Makes the channel at CRUMBTRAIL_WEBHOOK_URL show what features say that it should. Nothing is queued: each message is
 * worded just before its request, so that a delay never sends what is no longer true or public.
 */
@Injectable()
export class WebhookService implements OnModuleDestroy {
  private readonly sources: MessageSource[] = [];
  private readonly sending = new PeriodicTask(SENDING_INTERVAL_MS, () => this.sendNext());
  private readonly stopping = new AbortController();
  private hasNothingToSend = false;
  private forgotAt = -Infinity;

  constructor(
    private readonly store: WebhookStore,
    private readonly settings: Settings,
    private readonly cluster: Cluster,
  ) {}

  get isOn(): boolean {
    return this.settings.webhookUrl !== null;
  }

  /** Whether the channel showed everything, when this node last looked. */
  get isUpToDate(): boolean {
    return this.hasNothingToSend;
  }

  register(source: MessageSource): void {
    this.sources.push(source);
    this.sendSoon();
  }

  sendSoon(): void {
    if (this.isOn) this.sending.runNow();
  }

  onModuleDestroy(): Promise<void> {
    this.stopping.abort();
    return this.sending.stop();
  }

  private async sendNext(): Promise<void> {
    const { webhookUrl } = this.settings;
    if (webhookUrl === null || this.cluster.isDraining) return;
    const isClosed = await this.store.isClosed();
    // Looked for without the lease first, so that a quiet site writes nothing.
    this.hasNothingToSend = !isClosed && (await this.findDelivery()) === null;
    if (isClosed || this.hasNothingToSend) return;

    let channel = await this.store.lease(LEASE_MS);
    if (!channel) return;
    try {
      const delivery = await this.findDelivery();
      if (!delivery || this.stopping.signal.aborted || !(await this.store.save(whileUnanswered(delivery)))) return;
      const bounds = { timeoutMs: REQUEST_TIMEOUT_MS, signal: this.stopping.signal };
      const outcome = await sendMessage(webhookUrl, delivery.before.remoteId, delivery.content, bounds);
      if (!bounds.signal.aborted) report(outcome, channel);
      channel = channelAfter(channel, outcome, Date.now());
      await this.store.save(messageAfter(delivery, outcome));
    } finally {
      await this.store.release(channel);
    }
    this.sendSoon();
  }

  private async findDelivery(): Promise<Delivery | null> {
    const messages: WebhookMessage[] = [];
    for (const source of this.sources) messages.push(...(await source()));
    const keys = messages.map(({ key }) => key);
    if (performance.now() - this.forgotAt > FORGETTING_INTERVAL_MS) {
      await this.store.forget(Date.now() - REMEMBERED_MS, keys);
      this.forgotAt = performance.now();
    }
    return nextDelivery(messages, await this.store.sent(keys));
  }
}

/** A run of failures is logged once, at its start. */
function report({ kind, reason }: Outcome, { failures }: Channel): void {
  if (kind === 'refused')
    logWarning(`The webhook refused (${reason}), so no more is sent. Check CRUMBTRAIL_WEBHOOK_URL, and restart.`);
  else if (kind === 'rejected') logWarning(`The webhook rejected a message (${reason}).`);
  else if ((kind === 'failed' || kind === 'lost') && failures === 0) logWarning(`The webhook is failing (${reason}).`);
  else if (kind === 'done' && failures > 0) log('The webhook works again.');
}
