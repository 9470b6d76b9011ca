import type { HeadToHead } from '@crumbtrail/protocol';
import { Controller } from '@nestjs/common';
import { Route, type RouteCall } from '../../platform/http/route';
import { AccountsService } from '../accounts/accounts.service';
import { HeadToHeadStore } from './head-to-head.store';

/** A record is only ever the caller's own, so it can count private matches and give nothing away. */
@Controller()
export class HeadToHeadController {
  constructor(
    private readonly store: HeadToHeadStore,
    private readonly accounts: AccountsService,
  ) {}

  @Route('GET /players/:name/head-to-head')
  async read({ caller, params }: RouteCall<'GET /players/:name/head-to-head'>): Promise<HeadToHead> {
    const { user } = await this.accounts.mustBeNamed(params.name);
    return this.store.between(caller.id, user.id);
  }
}
