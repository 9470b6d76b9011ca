import type { Table } from '@crumbtrail/protocol';
import { Controller } from '@nestjs/common';
import { Route, type RouteCall } from '../../platform/http/route';
import { stopWaiting, waitForNext } from './rematch';
import { putInviteOnScreen } from './screens';
import { addBots, letBack, vacate } from './seating';
import { startWithReadySeats } from './table-setup';
import { TablesService } from './tables.service';

@Controller()
export class TablesController {
  constructor(private readonly tables: TablesService) {}

  @Route('POST /tables')
  create({ caller, body }: RouteCall<'POST /tables'>): Promise<Table> {
    return this.tables.create(caller, body());
  }

  @Route('GET /tables/:id')
  read({ caller, params }: RouteCall<'GET /tables/:id'>): Promise<Table> {
    return this.tables.read(caller, params.id);
  }

  @Route('PATCH /tables/:id')
  configure({ caller, params, body }: RouteCall<'PATCH /tables/:id'>): Promise<Table> {
    return this.tables.configure(caller, params.id, body());
  }

  @Route('PUT /tables/:id/screen')
  putInviteOnScreen({ caller, params, body }: RouteCall<'PUT /tables/:id/screen'>): Promise<Table> {
    return this.tables.changeAs(caller, params.id, (table) => putInviteOnScreen(table, caller, body().invite));
  }

  @Route('POST /tables/:id/members')
  admit({ caller, params, body }: RouteCall<'POST /tables/:id/members'>): Promise<Table> {
    return this.tables.admit(caller, params.id, body().key);
  }

  @Route('POST /tables/:id/seats')
  sit({ caller, params, body }: RouteCall<'POST /tables/:id/seats'>): Promise<Table> {
    return this.tables.sit(caller, params.id, body());
  }

  @Route('DELETE /tables/:id/seats/:seat')
  vacate({ caller, params }: RouteCall<'DELETE /tables/:id/seats/:seat'>): Promise<Table> {
    const seat = /^\d+$/.test(params.seat) ? Number(params.seat) : -1;
    return this.tables.changeAs(caller, params.id, (table) => vacate(table, caller, seat));
  }

  @Route('DELETE /tables/:id/removals/:user')
  letBack({ caller, params }: RouteCall<'DELETE /tables/:id/removals/:user'>): Promise<Table> {
    return this.tables.changeAs(caller, params.id, (table) => letBack(table, caller, params.user));
  }

  @Route('POST /tables/:id/bots')
  addBots({ caller, params, body }: RouteCall<'POST /tables/:id/bots'>): Promise<Table> {
    const { levels, nonce } = body();
    return this.tables.changeAs(caller, params.id, (table) => addBots(table, caller, levels, nonce));
  }

  @Route('POST /tables/:id/start')
  start({ caller, params, body }: RouteCall<'POST /tables/:id/start'>): Promise<Table> {
    const request = body();
    return this.tables.changeAs(caller, params.id, (table) => startWithReadySeats(table, caller, request));
  }

  @Route('POST /tables/:id/reopen')
  reopen({ caller, params }: RouteCall<'POST /tables/:id/reopen'>): Promise<Table> {
    return this.tables.reopen(caller, params.id);
  }

  @Route('POST /tables/:id/latecomers')
  waitForNext({ caller, params }: RouteCall<'POST /tables/:id/latecomers'>): Promise<Table> {
    return this.tables.changeAs(caller, params.id, (table) => waitForNext(table, caller.id));
  }

  @Route('DELETE /tables/:id/latecomers')
  stopWaiting({ caller, params }: RouteCall<'DELETE /tables/:id/latecomers'>): Promise<Table> {
    return this.tables.changeAs(caller, params.id, (table) => stopWaiting(table, caller.id));
  }
}
