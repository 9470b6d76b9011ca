import {
  API_ROOT,
  botsRequest,
  keyRequest,
  seatRequest,
  type Table,
  tableChangeRequest,
  tableRequest,
  type User,
} from '@crumbtrail/protocol';
import { Controller, Delete, Get, HttpCode, Param, Patch, Post, UseGuards } from '@nestjs/common';
import { Caller, CallerGuard, SignedInCaller } from '../accounts/caller.guard';
import { JsonBody, type Reader } from '../http/input';
import { stopWaiting, waitForNext } from './evening';
import { addBots, sit, vacate } from './seating';
import { closeRanks } from './setting-up';
import { Tables } from './tables';

@Controller(`${API_ROOT}/tables`)
@UseGuards(CallerGuard)
export class TablesController {
  constructor(private readonly tables: Tables) {}

  @Post()
  create(@SignedInCaller() caller: User, @JsonBody(tableRequest) body: Reader<typeof tableRequest>): Promise<Table> {
    return this.tables.create(caller, body());
  }

  @Get(':id')
  read(@Caller() caller: User | null, @Param('id') id: string): Promise<Table> {
    return this.tables.read(caller, id);
  }

  @Post(':id/seats')
  @HttpCode(200)
  sit(
    @SignedInCaller() caller: User,
    @Param('id') id: string,
    @JsonBody(seatRequest) body: Reader<typeof seatRequest>,
  ): Promise<Table> {
    const { nonce } = body();
    return this.tables.reseat(caller, id, (table) => sit(table, caller.id, nonce));
  }

  @Delete(':id/seats/:seat')
  vacate(@SignedInCaller() caller: User, @Param('id') id: string, @Param('seat') seat: string): Promise<Table> {
    return this.tables.reseat(caller, id, (table) => vacate(table, caller, /^\d+$/.test(seat) ? Number(seat) : -1));
  }

  @Post(':id/bots')
  @HttpCode(200)
  addBots(
    @SignedInCaller() caller: User,
    @Param('id') id: string,
    @JsonBody(botsRequest) body: Reader<typeof botsRequest>,
  ): Promise<Table> {
    const { levels, nonce } = body();
    return this.tables.reseat(caller, id, (table) => addBots(table, caller, levels, nonce));
  }

  @Patch(':id')
  configure(
    @SignedInCaller() caller: User,
    @Param('id') id: string,
    @JsonBody(tableChangeRequest) body: Reader<typeof tableChangeRequest>,
  ): Promise<Table> {
    return this.tables.configure(caller, id, body());
  }

  @Post(':id/start')
  @HttpCode(200)
  start(
    @SignedInCaller() caller: User,
    @Param('id') id: string,
    @JsonBody(seatRequest) body: Reader<typeof seatRequest>,
  ): Promise<Table> {
    const { nonce } = body();
    return this.tables.reseat(caller, id, (table) => closeRanks(table, caller, nonce));
  }

  @Post(':id/reopen')
  @HttpCode(200)
  reopen(@SignedInCaller() caller: User, @Param('id') id: string): Promise<Table> {
    return this.tables.reopen(caller, id);
  }

  @Post(':id/latecomers')
  @HttpCode(200)
  waitForNext(@SignedInCaller() caller: User, @Param('id') id: string): Promise<Table> {
    return this.tables.reseat(caller, id, (table) => waitForNext(table, caller.id));
  }

  @Delete(':id/latecomers')
  stopWaiting(@SignedInCaller() caller: User, @Param('id') id: string): Promise<Table> {
    return this.tables.reseat(caller, id, (table) => stopWaiting(table, caller.id));
  }

  @Post(':id/members')
  @HttpCode(200)
  admit(
    @SignedInCaller() caller: User,
    @Param('id') id: string,
    @JsonBody(keyRequest) body: Reader<typeof keyRequest>,
  ): Promise<Table> {
    return this.tables.admit(caller, id, body().key);
  }
}
