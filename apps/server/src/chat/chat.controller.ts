import { API_ROOT, type ChatMessage, chatRequest, reportRequest, type User } from '@crumbtrail/protocol';
import { Controller, Get, HttpCode, Param, Post, UseGuards } from '@nestjs/common';
import { CallerGuard, SignedInCaller, Speaker } from '../accounts/caller.guard';
import { JsonBody, type Reader } from '../http/input';
import { Chat } from './chat';

@Controller(`${API_ROOT}/tables/:id`)
@UseGuards(CallerGuard)
export class ChatController {
  constructor(private readonly chat: Chat) {}

  @Get('chat')
  async read(@SignedInCaller() caller: User, @Param('id') id: string): Promise<{ messages: ChatMessage[] }> {
    return { messages: await this.chat.read(caller, id) };
  }

  @Post('chat')
  async say(
    @Speaker() caller: User,
    @Param('id') id: string,
    @JsonBody(chatRequest) body: Reader<typeof chatRequest>,
  ): Promise<{ id: number }> {
    return { id: await this.chat.say(caller, id, body) };
  }

  @Post('reports')
  @HttpCode(204)
  report(
    @SignedInCaller() caller: User,
    @Param('id') id: string,
    @JsonBody(reportRequest) body: Reader<typeof reportRequest>,
  ): Promise<void> {
    return this.chat.report(caller, id, body);
  }
}
