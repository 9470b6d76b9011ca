import { PeopleStore } from '@crumbtrail/postgres';
import { API_ROOT, type Session } from '@crumbtrail/protocol';
import { Controller, Delete, Get, HttpCode, Param, Req, Res, UseGuards } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Changes } from '../changes';
import { couldBeId } from '../ids';
import { Refused } from '../refused';
import { CallerGuard, EvenIfBanned, SignedInCaller } from './caller.guard';
import { Identity, type SessionUser, usesCookie } from './identity';

@Controller(`${API_ROOT}/sessions`)
@UseGuards(CallerGuard)
export class SessionsController {
  constructor(
    private readonly people: PeopleStore,
    private readonly identity: Identity,
    private readonly changes: Changes,
  ) {}

  @Get()
  async list(@SignedInCaller() caller: SessionUser): Promise<{ sessions: Session[] }> {
    const rows = await this.people.sessionsOf(caller.id);
    return {
      sessions: rows.map(({ id, createdAt, tokenHash }) => ({
        id,
        createdAt,
        isCurrent: tokenHash === caller.tokenHash,
      })),
    };
  }

  /** `id` may also be `current` or `others`. */
  @Delete(':id')
  @EvenIfBanned()
  @HttpCode(204)
  async end(
    @SignedInCaller() { id: userId, tokenHash }: SessionUser,
    @Param('id') id: string,
    @Req() { headers }: FastifyRequest,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<void> {
    const which = id === 'current' ? { tokenHash } : id === 'others' ? { except: tokenHash } : { id };
    const hasEnded = couldBeId(id) && (await this.people.endSessions(userId, which));
    if (!hasEnded && 'id' in which) throw new Refused('not-found', 'You have no such session.');
    if (id === 'current' && usesCookie(headers)) reply.header('set-cookie', this.identity.cookie(null, headers));
    this.changes.announce(`sessions ${userId}`);
  }
}
