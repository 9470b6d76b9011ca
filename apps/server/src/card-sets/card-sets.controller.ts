import { writeCardSet } from '@crumbtrail/cards';
import { OwnCardSetStore } from '@crumbtrail/postgres';
import {
  API_ROOT,
  type CardFileQuery,
  cardFileQuery,
  type CardSet,
  MAX_CARD_FILE_BYTES,
  type OwnCardSet,
  type UploadedCardSet,
  uploadQuery,
  type User,
} from '@crumbtrail/protocol';
import { Controller, Delete, Get, HttpCode, Param, Post, Res, UseGuards } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { CallerGuard, SignedInCaller, Speaker } from '../accounts/caller.guard';
import { gameNamed } from '../games';
import { TakesFile } from '../http/bodies';
import { FileBody, Filter, type Reader } from '../http/input';
import { couldBeId } from '../ids';
import { Refused } from '../refused';
import { CardSets } from './card-sets';

@Controller(API_ROOT)
@UseGuards(CallerGuard)
export class CardSetsController {
  constructor(
    private readonly cardSets: CardSets,
    private readonly uploads: OwnCardSetStore,
  ) {}

  @Get('card-templates/:game')
  template(
    @Param('game') id: string,
    @Filter(cardFileQuery) query: Reader<typeof cardFileQuery>,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): string {
    const { houseCards } = gameNamed(id, 'not-found');
    return asFile(reply, { game: id, cards: houseCards }, 'cards', query());
  }

  /** Names of cards are words for others to read, so the muted must wait. */
  @Post('card-sets')
  @TakesFile(MAX_CARD_FILE_BYTES)
  upload(
    @Speaker() caller: User,
    @Filter(uploadQuery) query: Reader<typeof uploadQuery>,
    @FileBody('text/csv') file: Uint8Array,
  ): Promise<UploadedCardSet> {
    if (!caller.account) throw new Refused('accounts-only', 'Sign up with POST /api/v1/accounts.');
    return this.cardSets.upload(caller, file, query());
  }

  @Get('card-sets/:hash')
  read(@Param('hash') hash: string): Promise<CardSet> {
    return this.cardSets.read(hash);
  }

  @Get('card-sets/:hash/file')
  async file(
    @Param('hash') hash: string,
    @Filter(cardFileQuery) query: Reader<typeof cardFileQuery>,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<string> {
    return asFile(reply, await this.cardSets.read(hash), hash.slice(0, 8), query());
  }

  @Get('me/card-sets')
  async list(@SignedInCaller() caller: User): Promise<{ sets: OwnCardSet[] }> {
    return { sets: await this.uploads.listOf(caller.id) };
  }

  @Delete('me/card-sets/:hash')
  @HttpCode(204)
  async remove(@SignedInCaller() caller: User, @Param('hash') hash: string): Promise<void> {
    if (couldBeId(hash)) await this.uploads.remove(caller.id, hash);
  }
}

function asFile(reply: FastifyReply, { game, cards }: CardSet, name: string, { separator }: CardFileQuery): string {
  reply.type('text/csv; charset=utf-8');
  reply.header('content-disposition', `attachment; filename="${game}-${name}.csv"`);
  return writeCardSet(gameNamed(game), cards, separator === 'semicolon' ? ';' : ',');
}
