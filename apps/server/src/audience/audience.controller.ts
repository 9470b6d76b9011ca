import { API_ROOT, type ChatMessage, chatRequest, type User } from '@crumbtrail/protocol';
import { Controller, Get, Param, Post, UseGuards } from '@nestjs/common';
import { Caller, CallerGuard, Speaker } from '../accounts/caller.guard';
import { JsonBody, type Reader } from '../http/input';
import { AudienceChat } from './audience-chat';

@Controller(`${API_ROOT}/matches/:id/audience-chat`)
@UseGuards(CallerGuard)
export class AudienceController {
  constructor(private readonly chat: AudienceChat) {}

  @Get()
  async read(@Caller() caller: User | null, @Param('id') id: string): Promise<{ messages: ChatMessage[] }> {
    return { messages: await this.chat.read(caller, id) };
  }

  @Post()
  async say(
    @Speaker() caller: User,
    @Param('id') id: string,
    @JsonBody(chatRequest) body: Reader<typeof chatRequest>,
  ): Promise<{ id: number }> {
    return { id: await this.chat.say(caller, id, body) };
  }
}
