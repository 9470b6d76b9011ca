import { existsSync } from 'node:fs';
import { join, sep } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { sendProblem } from '../../platform/http/problem.filter';
import { log } from '../../platform/log';
import { withTimeout } from '../../platform/operations/with-timeout';
import { asRefused, Refused } from '../../platform/refused';
import { ExportedPages } from './exported-pages';
import type { Preview } from './preview-phrases';
import { titleIn, withPreview } from './preview-tags';
import type { Previews } from './previews';
import { sendHtml } from './send-html';
import type { SiteIdentity } from './site-identity';

const HASHED_FILES = `${sep}_next${sep}static${sep}`;
/** A page's file, or its compressed copy. */
const PAGE_FILE = /^(.+\.html)(?:\.gz)?$/i;
/** An address that may be a page's. It has no dots or escapes, so it cannot leave the folder. */
const PAGE_PATH = /^(?:\/[\w-]{1,40}){0,4}\/(?=\?|$)/;

type Query = Record<string, unknown>;

/** Serves Next's export. Returns a function that sends the 404 page, or null if the pages are not built. */
export async function servePages(
  fastify: FastifyInstance,
  folder: string,
  previews: Previews,
  site: SiteIdentity,
): Promise<((reply: FastifyReply) => void) | null> {
  if (!existsSync(join(folder, '404.html'))) {
    log('The pages are not built, so this serves the API alone. To build them: npm run build');
    return null;
  }

  const pages = new ExportedPages();
  const sendPage = async (reply: FastifyReply, path: string, reading?: Promise<Preview | null>): Promise<void> => {
    // If there can be no preview, the page itself will say why.
    const [identity, preview] = await Promise.all([site.of(reply.request), reading && withTimeout(reading)]);
    const page = pages.at(join(folder, path.endsWith('/') ? `${path}index.html` : path));
    if (!page) {
      sendProblem(reply, new Refused('unavailable', 'The pages are being rebuilt.'));
      return;
    }
    reply.header('content-security-policy', page.policy);
    sendHtml(reply, withPreview(page.html, preview ?? previews.ofPage(path, titleIn(page.html)), identity));
  };

  // The route for files is the plugin's own. Pages are taken from it, since each is given the site's name.
  fastify.addHook('onRoute', (route) => {
    if (route.url !== '/*') return;
    route.preHandler = async (request, reply) => {
      const path = PAGE_PATH.exec(request.url)?.[0];
      if (path === undefined || !pages.at(join(folder, path, 'index.html'))) return undefined;
      await sendPage(reply, path);
      return reply;
    };
  });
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

  /** Each is one exported page, which reads its id from the address in the browser. */
  const pagesWithAnId: Record<string, (id: string, query: Query) => Promise<Preview | null>> = {
    table: (id) => previews.ofTable(id),
    players: (name) => previews.ofProfile(name),
    replay: (id, query) => previews.ofReplay(id, query),
    tournament: (id) => previews.ofTournament(id),
    league: (id) => previews.ofLeague(id),
    screen: () => Promise.resolve(null),
  };
  for (const [page, previewOf] of Object.entries(pagesWithAnId)) {
    // Next's router fetches this file in place of the page, to move there without a page load.
    const sendPayload = (reply: FastifyReply): FastifyReply => reply.sendFile(`${page}/index.txt`);
    fastify.get(`/${page}/:id/index.txt`, (_request, reply) => sendPayload(reply));
    for (const route of [`/${page}/:id`, `/${page}/:id/`]) {
      fastify.get<{ Params: { id: string }; Querystring: Query }>(route, async ({ params, query }, reply) => {
        if (params.id.endsWith('.txt')) return sendPayload(reply);
        await sendPage(reply, `/${page}/`, previewOf(params.id, query));
        return reply;
      });
    }
  }
  return (reply) =>
    void sendPage(reply.status(404), '/404.html').catch((error: unknown) => sendProblem(reply, asRefused(error)));
}
