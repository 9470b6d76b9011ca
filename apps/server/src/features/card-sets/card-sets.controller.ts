import { writeCardCsv } from '@crumbtrail/cards';
import {
  type CardFileQuery,
  type CardSet,
  type OwnCardSet,
  type UploadedCardSet,
  XLSX_MEDIA_TYPE,
} from '@crumbtrail/protocol';
import { Controller } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { gameNamed } from '../../platform/games';
import { Route, type RouteCall } from '../../platform/http/route';
import { couldBeId } from '../../platform/ids';
import { JobThread } from '../../platform/jobs/job-thread';
import { CardSetStore } from './card-set.store';
import { CardSetsService } from './card-sets.service';

interface DownloadCall {
  readonly address: string;
  readonly query: CardFileQuery;
  readonly reply: FastifyReply;
}

@Controller()
export class CardSetsController {
  constructor(
    private readonly cardSets: CardSetsService,
    private readonly store: CardSetStore,
    private readonly jobs: JobThread,
  ) {}

  @Route('GET /card-templates/:game')
  template(call: RouteCall<'GET /card-templates/:game'>): Promise<string | Uint8Array> {
    const { id, houseCards } = gameNamed(call.params.game, 'not-found');
    return this.download(call, { game: id, cards: houseCards }, 'cards');
  }

  @Route('POST /card-sets')
  upload({ caller, query, body }: RouteCall<'POST /card-sets'>): Promise<UploadedCardSet> {
    return this.cardSets.upload(caller, body(), query);
  }

  @Route('GET /card-sets/:hash')
  read({ params }: RouteCall<'GET /card-sets/:hash'>): Promise<CardSet> {
    return this.cardSets.read(params.hash);
  }

  @Route('GET /card-sets/:hash/file')
  async file(call: RouteCall<'GET /card-sets/:hash/file'>): Promise<string | Uint8Array> {
    const { hash } = call.params;
    return this.download(call, await this.cardSets.read(hash), hash.slice(0, 8));
  }

  @Route('GET /me/card-sets')
  async list({ caller }: RouteCall<'GET /me/card-sets'>): Promise<{ sets: OwnCardSet[] }> {
    return { sets: await this.store.uploadsOf(caller.id) };
  }

  @Route('DELETE /me/card-sets/:hash')
  async remove({ caller, params: { hash } }: RouteCall<'DELETE /me/card-sets/:hash'>): Promise<void> {
    if (couldBeId(hash)) await this.store.removeUpload(caller.id, hash);
  }

  private async download(
    { address, query, reply }: DownloadCall,
    set: CardSet,
    name: string,
  ): Promise<string | Uint8Array> {
    const { format = 'csv', separator } = query;
    const file =
      format === 'xlsx'
        ? await this.jobs.run({ address, lane: 'workbooks' }, 'writeWorkbook', set)
        : writeCardCsv(gameNamed(set.game), set.cards, separator === 'semicolon' ? ';' : ',');
    reply.type(format === 'xlsx' ? XLSX_MEDIA_TYPE : 'text/csv; charset=utf-8');
    reply.header('content-disposition', `attachment; filename="${set.game}-${name}.${format}"`);
    return file;
  }
}
