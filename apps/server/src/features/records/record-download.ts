import type { MatchLog } from '@crumbtrail/match';
import type { FastifyReply } from 'fastify';
import { type RawJson, rawJson } from '../../platform/http/raw-json';

export function recordDownload(reply: FastifyReply, { header }: MatchLog, record: Buffer): RawJson {
  reply.header('content-disposition', `attachment; filename="crumbtrail-${header.game}-${header.id}.json"`);
  return rawJson(reply, record);
}
