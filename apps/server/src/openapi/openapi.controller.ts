import { API_ROOT } from '@crumbtrail/protocol';
import { Controller, Get, Header } from '@nestjs/common';
import { DiscoveryService } from '@nestjs/core';
import { openApiDocument } from './document';
import { routesOf } from './routes';

@Controller(API_ROOT)
export class OpenApiController {
  private document: string | undefined;

  constructor(private readonly discovery: DiscoveryService) {}

  @Get('openapi.json')
  @Header('content-type', 'application/json; charset=utf-8')
  read(): string {
    return (this.document ??= JSON.stringify(
      openApiDocument(this.discovery.getControllers().flatMap(({ instance }) => routesOf(instance as object))),
    ));
  }
}
