import { Database } from '@crumbtrail/postgres';
import { Injectable } from '@nestjs/common';
import { Cluster } from '../../platform/cluster/cluster';
import { Settings } from '../../platform/settings';
import { quickHash } from '../../platform/tokens';

/** What the nodes share about the webhook. */
export interface Channel {
  readonly quietUntil: number;
  /** In a row. */
  readonly failures: number;
  /** 0 unless the last request was refused for good. */
  readonly refusedAt: number;
}

export interface SentMessage {
  readonly key: string;
  /** Null if it cannot be edited. */
  readonly remoteId: string | null;
  /** Of the version that was last sent. Null if what it shows is not known. */
  readonly digest: string | null;
  /** Those that it has shown, or may have. */
  readonly stages: readonly string[];
  readonly deleted: boolean;
  readonly triedAt: number;
}

const IS_CLOSED = 'select from webhook_channels where id = $1 and (quiet_until > $2 or refused_at > $3)';

const LEASE = `
  insert into webhook_channels as channel (id, leased_by, leased_until) values ($1, $4, $5)
  on conflict (id) do update set leased_by = $4, leased_until = $5
    where (channel.leased_until <= $2 or channel.leased_by = $4) and channel.quiet_until <= $2 and channel.refused_at <= $3
  returning quiet_until as "quietUntil", failures, refused_at as "refusedAt"`;

const RELEASE = `
  update webhook_channels set leased_by = null, leased_until = 0, quiet_until = $3, failures = $4, refused_at = $5
  where id = $1 and leased_by = $2`;

const SENT = `
  select key, remote_id as "remoteId", digest, stages, deleted, tried_at as "triedAt"
  from webhook_messages where channel_id = $1 and key = any($2)`;

const SAVE = `
  insert into webhook_messages (channel_id, key, remote_id, digest, stages, deleted, tried_at)
  select id, $3, $4, $5, $6, $7, $8 from webhook_channels where id = $1 and leased_by = $2 for share
  on conflict (channel_id, key) do update set remote_id = $4, digest = $5, stages = $6, deleted = $7, tried_at = $8
  returning key`;

@Injectable()
export class WebhookStore {
  /** A new address starts afresh, since it cannot edit the old one's messages. */
  private readonly channelId: string;
  /** A refusal from before this is tried once more, so that a host who has mended the receiver need only restart. */
  private readonly startedAt = Date.now();

  constructor(
    private readonly database: Database,
    private readonly cluster: Cluster,
    settings: Settings,
  ) {
    this.channelId = quickHash(settings.webhookUrl ?? '').slice(0, 16);
  }

  /** Whether the receiver has asked for a pause, or has refused for good. */
  async isClosed(): Promise<boolean> {
    return (await this.rows(IS_CLOSED, this.channelId, Date.now(), this.startedAt)).length > 0;
  }

  /** Null if the channel is closed, or another node has the lease. */
  async lease(forMs: number): Promise<Channel | null> {
    const [{ channelId, startedAt, cluster }, now] = [this, Date.now()];
    const [channel = null] = await this.rows<Channel>(LEASE, channelId, now, startedAt, cluster.node, now + forMs);
    return channel;
  }

  async release({ quietUntil, failures, refusedAt }: Channel): Promise<void> {
    await this.rows(RELEASE, this.channelId, this.cluster.node, quietUntil, failures, refusedAt);
  }

  async sent(keys: readonly string[]): Promise<Map<string, SentMessage>> {
    const rows = keys.length > 0 ? await this.rows<SentMessage>(SENT, this.channelId, keys) : [];
    return new Map(rows.map((row) => [row.key, row]));
  }

  /** False, with nothing stored, if this node has lost the lease. */
  async save({ key, remoteId, digest, stages, deleted }: SentMessage): Promise<boolean> {
    const values = [key, remoteId, digest, stages, deleted, Date.now()];
    return (await this.rows(SAVE, this.channelId, this.cluster.node, ...values)).length > 0;
  }

  async forget(triedBefore: number, except: readonly string[]): Promise<void> {
    await this.rows('delete from webhook_messages where tried_at < $1 and key <> all($2)', triedBefore, except);
  }

  private rows<Row>(query: string, ...values: unknown[]): Promise<Row[]> {
    return this.database.source.query(query, values);
  }
}
