import { existsSync, readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join, sep } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { log } from '../log';
import { type Previews, withPreview } from './previews';

/** Each is one exported page, which reads its id from the address in the browser. */
const PAGES_WITH_AN_ID = ['table', 'players'];
const HASHED_FILES = `${sep}_next${sep}static${sep}`;

/** Serves Next's export. Returns the page for addresses that lead nowhere, or null if the pages are not built. */
export async function servePages(fastify: FastifyInstance, folder: string, previews: Previews): Promise<string | null> {
  const notFoundPage = join(folder, '404.html');
  if (!existsSync(notFoundPage)) {
    log('The pages are not built, so this serves the API alone. To build them: npm run build');
    return null;
  }

  await fastify.register(fastifyStatic, {
    root: folder,
    redirect: true,
    preCompressed: true,
    cacheControl: false,
    setHeaders: (reply, path) => {
      reply.header('cache-control', path.includes(HASHED_FILES) ? 'public, max-age=31536000, immutable' : 'no-cache');
    },
  });
  for (const page of PAGES_WITH_AN_ID) {
    for (const route of [`/${page}/:id`, `/${page}/:id/`]) {
      fastify.get(route, (_request, reply) => reply.sendFile(`${page}/index.html`));
    }
  }
  for (const route of ['/replay/:id', '/replay/:id/']) {
    fastify.get<{ Params: { id: string }; Querystring: Record<string, unknown> }>(route, async (request, reply) => {
      // Whatever keeps us from a preview, the page itself will explain.
      const preview = await previews.ofReplay(request.params.id, request.query).catch(() => null);
      const page = await readFile(join(folder, 'replay/index.html'), 'utf8');
      reply.type('text/html; charset=utf-8').header('cache-control', 'no-cache');
      return preview ? withPreview(page, preview) : page;
    });
  }
  return readFileSync(notFoundPage, 'utf8');
}
