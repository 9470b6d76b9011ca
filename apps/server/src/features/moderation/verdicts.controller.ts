import type { ChainAudit, DisputeAudit, ListedDispute, RouteAnswer, VoidPreview } from '@crumbtrail/protocol';
import { Controller } from '@nestjs/common';
import type { RawJson } from '../../platform/http/raw-json';
import { Route, type RouteCall } from '../../platform/http/route';
import { VoidPreviewsService } from '../ranked/void-previews.service';
import { recordDownload } from '../records/record-download';
import { RecordsService } from '../records/records.service';
import { AuditsService, parseSeq } from './audits.service';
import { DisputeVerdicts } from './dispute-verdicts';
import { ModerationLogStore } from './moderation-log.store';
import { ModeratorAccess } from './moderator-access';

@Controller()
export class VerdictsController {
  constructor(
    private readonly verdicts: DisputeVerdicts,
    private readonly access: ModeratorAccess,
    private readonly audits: AuditsService,
    private readonly records: RecordsService,
    private readonly previews: VoidPreviewsService,
    private readonly log: ModerationLogStore,
  ) {}

  @Route('GET /disputes')
  async queue({
    caller,
    query: { after, ...filter },
  }: RouteCall<'GET /disputes'>): Promise<RouteAnswer<'GET /disputes'>> {
    const { items, next } = await this.verdicts.queue(caller, filter, after);
    return { disputes: items, next };
  }

  @Route('GET /disputes/:id')
  open({ caller, params }: RouteCall<'GET /disputes/:id'>): Promise<DisputeAudit> {
    return this.verdicts.open(caller, params.id);
  }

  /** The only way to a private match's record for someone who was not at its table. */
  @Route('GET /disputes/:id/record')
  async record({ caller, params, reply }: RouteCall<'GET /disputes/:id/record'>): Promise<RawJson> {
    const { log } = await this.access.forDispute(caller, params.id);
    await this.log.logView(caller.id, 'open-record', { dispute: params.id, match: log.header.id });
    return recordDownload(reply, log, await this.records.of(log));
  }

  @Route('POST /disputes/:id/claim')
  claim({ caller, params }: RouteCall<'POST /disputes/:id/claim'>): Promise<void> {
    return this.verdicts.claim(caller, params.id, true);
  }

  @Route('DELETE /disputes/:id/claim')
  release({ caller, params }: RouteCall<'DELETE /disputes/:id/claim'>): Promise<void> {
    return this.verdicts.claim(caller, params.id, false);
  }

  @Route('POST /disputes/:id/verdict')
  judge({ caller, params, body }: RouteCall<'POST /disputes/:id/verdict'>): Promise<ListedDispute> {
    return this.verdicts.judge(caller, params.id, body);
  }

  @Route('GET /matches/:id/chains/:seq')
  async chain({ caller, params }: RouteCall<'GET /matches/:id/chains/:seq'>): Promise<ChainAudit> {
    const log = await this.access.forMatch(caller, params.id);
    const seq = parseSeq(params.seq);
    await this.log.logView(caller.id, 'open-chain', { match: params.id, seq });
    return this.audits.audit(caller, log, seq);
  }

  /** A call that only reports progress shows nothing, so it is not logged. */
  @Route('GET /matches/:id/void-preview')
  async previewVoid({ caller, params, query }: RouteCall<'GET /matches/:id/void-preview'>): Promise<VoidPreview> {
    const { header } = await this.access.forMatch(caller, params.id);
    const preview = await this.previews[query.partial ? 'advance' : 'complete'](header, caller.id);
    if (preview.progress === undefined) await this.log.logView(caller.id, 'preview-void', { match: params.id });
    return preview;
  }
}
