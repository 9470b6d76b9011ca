import type { ChatMessage, Remark } from '@crumbtrail/protocol';
import { Controller } from '@nestjs/common';
import { Route, type RouteCall } from '../../platform/http/route';
import { AudienceChatService } from './audience-chat.service';
import { RemarksService } from './remarks.service';
import { TableChatService } from './table-chat.service';

@Controller()
export class ChatController {
  constructor(
    private readonly tableChat: TableChatService,
    private readonly remarks: RemarksService,
    private readonly audienceChat: AudienceChatService,
  ) {}

  @Route('GET /tables/:id/chat')
  async readTableChat({
    caller,
    params,
  }: RouteCall<'GET /tables/:id/chat'>): Promise<{ messages: readonly ChatMessage[] }> {
    return { messages: (await this.tableChat.read(caller, params.id)).messages };
  }

  @Route('POST /tables/:id/chat')
  async writeTableChat({ caller, params, body }: RouteCall<'POST /tables/:id/chat'>): Promise<{ id: number }> {
    return { id: await this.tableChat.say(caller, params.id, body) };
  }

  @Route('GET /matches/:id/remarks')
  async readRemarks({
    caller,
    params,
  }: RouteCall<'GET /matches/:id/remarks'>): Promise<{ remarks: readonly Remark[] }> {
    return { remarks: (await this.remarks.read(caller, params.id)).remarks };
  }

  @Route('POST /matches/:id/remarks')
  makeRemark({ caller, params, body }: RouteCall<'POST /matches/:id/remarks'>): Promise<Remark> {
    return this.remarks.make(caller, params.id, body);
  }

  @Route('GET /matches/:id/audience-chat')
  async readAudienceChat({
    caller,
    params,
  }: RouteCall<'GET /matches/:id/audience-chat'>): Promise<{ messages: readonly ChatMessage[] }> {
    return { messages: (await this.audienceChat.read(caller, params.id)).messages };
  }

  @Route('POST /matches/:id/audience-chat')
  async writeAudienceChat({
    caller,
    params,
    body,
  }: RouteCall<'POST /matches/:id/audience-chat'>): Promise<{ id: number }> {
    return { id: await this.audienceChat.say(caller, params.id, body) };
  }
}
