import { existsSync } from 'node:fs';
import { join, sep } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { sendProblem } from '../../platform/http/problem.filter';
import { log } from '../../platform/log';
import { Refused } from '../../platform/refused';
import { ExportedPages } from './exported-pages';
import { type Preview, type Previews, withPreview } from './previews';

/** Each is one exported page, which reads its id from the address in the browser. */
const PAGES_WITH_AN_ID = ['table', 'players', 'replay'];
const HASHED_FILES = `${sep}_next${sep}static${sep}`;
/** A page's file, or its compressed copy. */
const PAGE_FILE = /^(.+\.html)(?:\.gz)?$/i;

/** Serves Next's export. Returns a function that sends the 404 page, or null if the pages are not built. */
export async function servePages(
  fastify: FastifyInstance,
  folder: string,
  previews: Previews,
): Promise<((reply: FastifyReply) => void) | null> {
  const notFoundPage = join(folder, '404.html');
  if (!existsSync(notFoundPage)) {
    log('The pages are not built, so this serves the API alone. To build them: npm run build');
    return null;
  }

  const pages = new ExportedPages();
  const sendPage = (reply: FastifyReply, path: string, preview: Preview | null = null): void => {
    const page = pages.at(path);
    if (!page) return sendProblem(reply, new Refused('unavailable', 'The pages are being rebuilt.'));
    reply.type('text/html; charset=utf-8').header('cache-control', 'no-cache');
    void reply
      .header('content-security-policy', page.policy)
      .send(preview ? withPreview(page.html, preview) : page.html);
  };

  await fastify.register(fastifyStatic, {
    root: folder,
    redirect: true,
    preCompressed: true,
    cacheControl: false,
    setHeaders: (reply, path) => {
      reply.header('cache-control', path.includes(HASHED_FILES) ? 'public, max-age=31536000, immutable' : 'no-cache');
      // On a 304 too, whose headers replace those that the browser has kept.
      const file = PAGE_FILE.exec(path)?.[1];
      const page = file && pages.at(file);
      if (page) reply.header('content-security-policy', page.policy);
    },
  });
  for (const page of PAGES_WITH_AN_ID) {
    // Next's router fetches this file in place of the page, to move there without a page load.
    const sendPayload = (reply: FastifyReply): FastifyReply => reply.sendFile(`${page}/index.txt`);
    fastify.get(`/${page}/:id/index.txt`, (_request, reply) => sendPayload(reply));
    for (const route of [`/${page}/:id`, `/${page}/:id/`]) {
      fastify.get<{ Params: { id: string }; Querystring: Record<string, unknown> }>(route, async (request, reply) => {
        if (request.params.id.endsWith('.txt')) return sendPayload(reply);
        if (page !== 'replay') return reply.sendFile(`${page}/index.html`);
        // If there can be no preview, the page itself will say why.
        const preview = await previews.ofReplay(request.params.id, request.query).catch(() => null);
        sendPage(reply, join(folder, 'replay/index.html'), preview);
        return reply;
      });
    }
  }
  return (reply) => sendPage(reply.status(404), notFoundPage);
}
