import { MeasureStore, ModerationLogStore } from '@crumbtrail/postgres';
import { API_ROOT, type Measure, measureRequest, type Page } from '@crumbtrail/protocol';
import { Controller, Get, HttpCode, Param, Post, Query, UseGuards } from '@nestjs/common';
import { CallerGuard, Staff } from '../accounts/caller.guard';
import type { SessionUser } from '../accounts/identity';
import { JsonBody, type Reader } from '../http/input';
import { cursorFrom } from '../refused';
import { Measures } from './measures';

@Controller(`${API_ROOT}/measures`)
@UseGuards(CallerGuard)
export class MeasuresController {
  constructor(
    private readonly measures: Measures,
    private readonly store: MeasureStore,
    private readonly looks: ModerationLogStore,
  ) {}

  @Post()
  take(
    @Staff('moderator') caller: SessionUser,
    @JsonBody(measureRequest) body: Reader<typeof measureRequest>,
  ): Promise<Measure> {
    return this.measures.take(caller, body());
  }

  @Get()
  async list(@Staff('admin') caller: SessionUser, @Query('after') after: unknown): Promise<Page<Measure>> {
    const cursor = cursorFrom(after);
    await this.looks.noteLook(caller.id, 'list-measures');
    return this.store.page(cursor);
  }

  @Post(':id/reversal')
  @HttpCode(200)
  reverse(@Staff('admin') caller: SessionUser, @Param('id') id: string): Promise<Measure> {
    return this.measures.reverse(caller, id);
  }
}
