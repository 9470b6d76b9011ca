import { API_ROOT, type Remark, remarkRequest, type User } from '@crumbtrail/protocol';
import { Controller, Get, Param, Post, UseGuards } from '@nestjs/common';
import { Caller, CallerGuard, Speaker } from '../accounts/caller.guard';
import { JsonBody, type Reader } from '../http/input';
import { Remarks } from './remarks';

@Controller(`${API_ROOT}/matches/:id/remarks`)
@UseGuards(CallerGuard)
export class RemarksController {
  constructor(private readonly remarks: Remarks) {}

  @Get()
  async read(@Caller() caller: User | null, @Param('id') id: string): Promise<{ remarks: Remark[] }> {
    return { remarks: await this.remarks.read(caller, id) };
  }

  @Post()
  make(
    @Speaker() caller: User,
    @Param('id') id: string,
    @JsonBody(remarkRequest) body: Reader<typeof remarkRequest>,
  ): Promise<Remark> {
    return this.remarks.make(caller, id, body);
  }
}
