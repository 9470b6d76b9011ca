import { API_ROOT, botsRequest, seatRequest, type Table, tableRequest, type User } from '@crumbtrail/protocol';
import { Body, Controller, Delete, Get, HttpCode, Param, Post, UseGuards } from '@nestjs/common';
import { Caller, CallerGuard, SignedInCaller } from '../accounts/caller.guard';
import { readBody } from '../refused';
import { addBots, sit, vacate } from './seating';
import { Tables } from './tables';

@Controller(`${API_ROOT}/tables`)
@UseGuards(CallerGuard)
export class TablesController {
  constructor(private readonly tables: Tables) {}

  @Post()
  create(@SignedInCaller() caller: User, @Body() body?: string): Promise<Table> {
    return this.tables.create(caller, readBody(tableRequest, body));
  }

  @Get(':id')
  read(@Caller() caller: User | null, @Param('id') id: string): Promise<Table> {
    return this.tables.read(caller, id);
  }

  @Post(':id/seats')
  @HttpCode(200)
  sit(@SignedInCaller() caller: User, @Param('id') id: string, @Body() body?: string): Promise<Table> {
    const { nonce } = readBody(seatRequest, body);
    return this.tables.reseat(caller, id, (table) => sit(table, caller, nonce));
  }

  @Delete(':id/seats/:seat')
  vacate(@SignedInCaller() caller: User, @Param('id') id: string, @Param('seat') seat: string): Promise<Table> {
    return this.tables.reseat(caller, id, (table) => vacate(table, caller, /^\d+$/.test(seat) ? Number(seat) : -1));
  }

  @Post(':id/bots')
  @HttpCode(200)
  addBots(@SignedInCaller() caller: User, @Param('id') id: string, @Body() body?: string): Promise<Table> {
    const { levels, nonce } = readBody(botsRequest, body);
    return this.tables.reseat(caller, id, (table) => addBots(table, caller, levels, nonce));
  }

  @Post(':id/rematch')
  @HttpCode(200)
  rematch(@SignedInCaller() caller: User, @Param('id') id: string, @Body() body?: string): Promise<Table> {
    return this.tables.rematch(caller, id, readBody(seatRequest, body).nonce);
  }
}
