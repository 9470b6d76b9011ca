import { Controller } from '@nestjs/common';
import { cacheableJson, type RawJson } from '../../platform/http/raw-json';
import { Route, type RouteCall } from '../../platform/http/route';
import { MatchesService } from '../matches/matches.service';
import { recordDownload } from './record-download';
import { RecordStore } from './record.store';
import { RecordsService } from './records.service';

@Controller()
export class RecordsController {
  constructor(
    private readonly matches: MatchesService,
    private readonly records: RecordsService,
    private readonly store: RecordStore,
  ) {}

  @Route('GET /matches/:id/record')
  async record({ caller, params, reply }: RouteCall<'GET /matches/:id/record'>): Promise<RawJson> {
    const { log } = await this.matches.current(caller, params.id);
    const record = await this.records.of(log);
    const sameFor = log.header.visibility === 'private' ? 'caller' : 'everyone';
    return cacheableJson(reply, { version: params.id, sameFor }, () => recordDownload(reply, log, record));
  }

  @Route('GET /keys')
  async keys(): Promise<{ keys: string[] }> {
    return { keys: await this.store.publicKeys() };
  }
}
