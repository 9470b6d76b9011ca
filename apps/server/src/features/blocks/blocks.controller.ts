import type { Block } from '@crumbtrail/protocol';
import { Controller } from '@nestjs/common';
import { Route, type RouteCall } from '../../platform/http/route';
import { BlocksService } from './blocks.service';

@Controller()
export class BlocksController {
  constructor(private readonly blocks: BlocksService) {}

  @Route('GET /me/blocks')
  async list({ caller }: RouteCall<'GET /me/blocks'>): Promise<{ blocks: Block[] }> {
    return { blocks: await this.blocks.listOf(caller) };
  }

  @Route('PUT /me/blocks/:name')
  block({ caller, params }: RouteCall<'PUT /me/blocks/:name'>): Promise<void> {
    return this.blocks.block(caller, params.name);
  }

  @Route('DELETE /me/blocks/:name')
  unblock({ caller, params }: RouteCall<'DELETE /me/blocks/:name'>): Promise<void> {
    return this.blocks.unblock(caller, params.name);
  }
}
