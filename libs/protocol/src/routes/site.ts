import * as z from 'zod/mini';
import { SIGN_UP_MODES, SITE_TEXT_LENGTHS } from '../site';
import { user } from './accounts';
import { about, AN_OBJECT, flag, type Infer, int, oneLine, optionalFlag, someLines, text, textOrNull } from './fields';
import type { RouteTable } from './route';

const siteSettings = z.object({
  name: text,
  announcement: about(text, 'Plain text. Empty if there is none.'),
  announcedAt: about(int, 'When the announcement last changed, or 0.'),
  rules: about(text, 'Plain text. Empty if there are none.'),
  signUps: z.enum(SIGN_UP_MODES),
  guests: about(flag, 'Whether people may play without an account.'),
});

/** Null clears it, as empty text does. */
function clearable(maxLength: number): z.ZodMiniOptional<z.ZodMiniType<string, string | null>> {
  return z.optional(
    z.pipe(
      z.nullable(someLines(maxLength)),
      z.transform((lines) => lines?.trim() ?? ''),
    ),
  );
}

export const siteChanges = z.object(
  {
    name: z.optional(oneLine(SITE_TEXT_LENGTHS.name).check(z.regex(/[\p{L}\p{N}]/u, 'must have a letter or a digit'))),
    announcement: clearable(SITE_TEXT_LENGTHS.announcement),
    rules: clearable(SITE_TEXT_LENGTHS.rules),
    signUps: z.optional(z.enum(SIGN_UP_MODES, 'must be open, invite or closed')),
    guests: optionalFlag,
  },
  AN_OBJECT,
);

const site = z.extend(siteSettings, {
  inviteOrigin: about(textOrNull, 'Where invite links point. Null where the page’s own address will do.'),
  localOnly: flag,
  demo: flag,
  isEmpty: about(flag, 'True until the first match.'),
});

const operations = z.object({
  now: int,
  database: z.object({
    kind: z.enum(['embedded', 'server']),
    version: about(text, 'PostgreSQL’s.'),
    bytes: int,
    roundTripMs: z.number(),
  }),
  node: about(text, 'The node that answered.'),
  feed: z.enum(['in-process', 'kafka']),
  isFeedUp: flag,
  outboxBacklog: int,
  nodes: z.array(z.object({ id: text, startedAt: int, seenAt: int })),
});

export type SiteSettings = Infer<typeof siteSettings>;
export type SiteChanges = Infer<typeof siteChanges>;
export type Site = Infer<typeof site>;
export type Operations = Infer<typeof operations>;

/** A probe must never be turned away. */
const probe = { access: 'open', atRoot: true, limit: 'none', answer: z.object({ status: z.literal('ok') }) } as const;

export const siteRoutes = {
  'GET /site': { summary: 'Ask what kind of site this is', access: 'open', answer: site },
  'PATCH /site': {
    summary: 'Change any of the site’s settings. Null or empty text clears the announcement or the rules',
    access: 'admin',
    body: siteChanges,
    answer: site,
  },
  'GET /openapi.json': { summary: 'Download this document', access: 'open', answer: z.looseObject({ openapi: text }) },
  'GET /operations': {
    summary: 'Read the state of the nodes. This is not logged',
    access: 'admin',
    answer: operations,
  },
  'GET /livez': { summary: 'Ask whether the process lives', ...probe },
  'GET /healthz': { summary: 'Ask whether the database answers. If not, this is 503', ...probe },
  'GET /readyz': {
    summary: 'Ask whether to send this node requests. It is 503 while it stops or cannot write',
    ...probe,
  },
  'GET /metrics': {
    summary: 'Scrape this node in Prometheus’s format, with CRUMBTRAIL_METRICS_TOKEN as the bearer',
    access: 'open',
    atRoot: true,
    answer: { mediaTypes: ['text/plain'] },
  },
} satisfies RouteTable;

/** Served only under `--demo`. */
export const demoRoutes = {
  'POST /demo/visitors': {
    summary: 'Become a moderator, and first an account if you have none',
    access: 'anyone',
    status: 201,
    answer: z.object({ user, token: about(z.optional(text), 'Only for a new account.') }),
  },
} satisfies RouteTable;
