import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { FastifyInstance } from 'fastify';
import type { SiteSettingsService } from '../site-settings/site-settings.service';

const FILE = 'manifest.webmanifest';

/** Serves the exported manifest with the site's own name, which a phone shows under its icon. */
export function serveManifest(fastify: FastifyInstance, folder: string, settings: SiteSettingsService): void {
  fastify.get(`/${FILE}`, async (_request, reply) => {
    const exported = await readFile(join(folder, FILE), 'utf8').catch(() => null);
    if (exported === null) return reply.status(404).send();
    // Pages load in an outage, and so does this.
    const name = await settings.name().catch(() => null);
    const manifest = { ...(JSON.parse(exported) as object), ...(name && { name, short_name: name }) };
    return reply.type('application/manifest+json').header('cache-control', 'no-cache').send(JSON.stringify(manifest));
  });
}
