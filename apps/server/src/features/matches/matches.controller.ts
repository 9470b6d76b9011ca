import type { MatchInfo, User, View } from '@crumbtrail/protocol';
import { Controller } from '@nestjs/common';
import { cacheableJson, type RawJson, rawJson } from '../../platform/http/raw-json';
import { Route, type RouteCall } from '../../platform/http/route';
import { PlayerNames } from '../accounts/player-names';
import { eventsJson } from './events-json';
import { MatchesService } from './matches.service';
import { SeatStore } from './seat.store';

@Controller()
export class MatchesController {
  constructor(
    private readonly matches: MatchesService,
    private readonly players: PlayerNames,
    private readonly seats: SeatStore,
  ) {}

  @Route('GET /matches/:id')
  info({ caller, params }: RouteCall<'GET /matches/:id'>): Promise<MatchInfo> {
    return this.describe(caller, params.id);
  }

  /** A POST, so that the key is in no address, and so in no proxy's log. */
  @Route('POST /matches/:id/screen')
  infoForScreen({ params, body }: RouteCall<'POST /matches/:id/screen'>): Promise<MatchInfo> {
    return this.describe(null, params.id, body().screenKey);
  }

  @Route('GET /matches/:id/view')
  async view({ caller, params }: RouteCall<'GET /matches/:id/view'>): Promise<View> {
    const { log } = await this.matches.current(caller, params.id);
    return log.view(log.seatOf(caller?.id));
  }

  @Route('GET /matches/:id/events')
  async events({ caller, params, query, reply }: RouteCall<'GET /matches/:id/events'>): Promise<RawJson> {
    const { log } = await this.matches.current(caller, params.id);
    const seat = log.seatOf(caller?.id);
    const make = (): RawJson => rawJson(reply, `{"events":${eventsJson(log, query.after, seat)}}`);
    if (!log.isOver) return make();
    return cacheableJson(reply, { version: `${log.seq}-${seat ?? 'spectator'}`, sameFor: 'caller' }, make);
  }

  @Route('POST /matches/:id/commands')
  async command({ caller, params, body }: RouteCall<'POST /matches/:id/commands'>): Promise<{ seq: number }> {
    return { seq: await this.matches.command(caller, params.id, body) };
  }

  @Route('POST /matches/:id/leave')
  leave({ caller, params }: RouteCall<'POST /matches/:id/leave'>): Promise<void> {
    return this.matches.ask(caller, params.id, 'leave');
  }

  @Route('POST /matches/:id/return')
  return({ caller, params }: RouteCall<'POST /matches/:id/return'>): Promise<void> {
    return this.matches.ask(caller, params.id, 'return');
  }

  @Route('POST /matches/:id/pause')
  pause({ caller, params }: RouteCall<'POST /matches/:id/pause'>): Promise<void> {
    return this.matches.ask(caller, params.id, 'pause');
  }

  @Route('POST /matches/:id/resume')
  resume({ caller, params }: RouteCall<'POST /matches/:id/resume'>): Promise<void> {
    return this.matches.ask(caller, params.id, 'resume');
  }

  private async describe(caller: User | null, id: string, screenKey?: string): Promise<MatchInfo> {
    const { log } = await this.matches.current(caller, id, screenKey);
    await this.matches.reloadSeats(log);
    const info = await this.players.describe(log, caller);
    return info.ranked ? { ...info, ratings: await this.seats.ratingsIn(info.id) } : info;
  }
}
