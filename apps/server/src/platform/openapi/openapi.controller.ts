import { Controller } from '@nestjs/common';
import { type RawJson, rawJson } from '../http/raw-json';
import { Route, type RouteCall } from '../http/route';
import { Settings } from '../settings';
import { openApiDocument } from './document';

@Controller()
export class OpenApiController {
  private document: string | undefined;

  constructor(private readonly settings: Settings) {}

  @Route('GET /openapi.json')
  read({ reply }: RouteCall<'GET /openapi.json'>): RawJson {
    return rawJson(reply, (this.document ??= JSON.stringify(openApiDocument(this.settings))));
  }
}
