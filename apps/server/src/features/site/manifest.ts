import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { FastifyInstance } from 'fastify';
import type { SiteIdentity } from './site-identity';

const FILE = 'manifest.webmanifest';

/** Serves the exported manifest with the site's own name, which a phone shows under its icon. */
export function serveManifest(fastify: FastifyInstance, folder: string, site: SiteIdentity): void {
  fastify.get(`/${FILE}`, async (request, reply) => {
    const exported = await readFile(join(folder, FILE), 'utf8').catch(() => null);
    if (exported === null) return reply.status(404).send();
    const { name } = await site.of(request);
    const manifest = { ...(JSON.parse(exported) as object), name, short_name: name };
    return reply.type('application/manifest+json').header('cache-control', 'no-cache').send(JSON.stringify(manifest));
  });
}
