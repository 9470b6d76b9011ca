import type { Measure, Page } from '@crumbtrail/protocol';
import { Controller } from '@nestjs/common';
import { Route, type RouteCall } from '../../platform/http/route';
import { MeasureStore } from './measure.store';
import { MeasuresService } from './measures.service';
import { ModerationLogStore } from './moderation-log.store';

@Controller()
export class MeasuresController {
  constructor(
    private readonly measures: MeasuresService,
    private readonly store: MeasureStore,
    private readonly log: ModerationLogStore,
  ) {}

  @Route('POST /measures')
  take({ caller, body }: RouteCall<'POST /measures'>): Promise<Measure> {
    return this.measures.take(caller, body());
  }

  @Route('GET /measures')
  async list({ caller, query }: RouteCall<'GET /measures'>): Promise<Page<Measure>> {
    await this.log.logView(caller.id, 'list-measures');
    return this.store.page(query.after);
  }

  @Route('POST /measures/:id/reversal')
  reverse({ caller, params }: RouteCall<'POST /measures/:id/reversal'>): Promise<Measure> {
    return this.measures.reverse(caller, params.id);
  }
}
