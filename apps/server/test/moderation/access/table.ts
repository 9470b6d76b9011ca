import { freshName, PASSWORD } from '../../support/accounts';
import { FORMAT, HOUR_MS, leagueRequest } from '../../tournaments/support';

/**
 * `seated` is a player of the match, and `involved` a moderator who is its other player. `banned` is a moderator too, since
 * no role may outweigh a ban.
 */
export const ROLES = ['anonymous', 'guest', 'player', 'seated', 'moderator', 'involved', 'admin', 'banned'];

// What each role gets: `ok` or a problem's code. `rest` stands for every role that is not named.
const everyone = (rest) => ({ rest });
const unbanned = (rest, more) => ({ rest, banned: 'banned', ...more });
const signedIn = (rest, more) => unbanned(rest, { anonymous: 'unauthorized', ...more });
const players = (outcome, rest = 'not-seated') => signedIn(rest, { seated: outcome, involved: outcome });
const moderators = (outcome, involved = outcome) =>
  signedIn('forbidden', { moderator: outcome, admin: outcome, involved });

const PUBLIC = unbanned('ok');
const SIGNED_IN = signedIn('ok');
const EVEN_BANNED = signedIn('ok', { banned: 'ok' });
const ACCOUNTS = signedIn('ok', { guest: 'accounts-only' });
const HOST = signedIn('not-host', { seated: 'ok' });
const ADMINS = signedIn('forbidden', { admin: 'ok' });
const ORGANISER = signedIn('not-organiser', { guest: 'accounts-only', seated: 'ok' });
const CANCELLERS = { ...ORGANISER, moderator: 'ok', admin: 'ok', involved: 'involved' };
const MEMBERS = unbanned('not-found', { seated: 'ok', involved: 'ok' });

const WATCHABLE = { live: PUBLIC, 'private, live': MEMBERS, 'private, disputed': MEMBERS };
const AFTERWARDS = { live: unbanned('not-over'), over: PUBLIC, 'private, disputed': MEMBERS };
const OWN_SEAT = { live: players('ok'), 'private, live': players('ok', 'not-found') };
const CHAT = { ...OWN_SEAT, 'private, disputed': players('ok', 'not-found') };
const SPECTATORS = signedIn('ok', { guest: 'accounts-only', seated: 'players-later', involved: 'players-later' });
const AUDIENCE_CHAT = { live: SPECTATORS, over: PUBLIC, 'private, disputed': MEMBERS };
const COMMANDS = { live: players('stale'), 'private, live': players('stale', 'not-found') };
const DISPUTED = {
  live: moderators('not-over', 'involved'),
  over: moderators('ok', 'involved'),
  'private, disputed': moderators('ok', 'involved'),
};
const DISPUTABLE = {
  live: { ...players('ok'), seated: 'already-disputed' },
  'private, live': { ...players('ok', 'not-found'), seated: 'already-disputed' },
  undisputed: players('ok'),
};
const AUDITABLE = {
  ...DISPUTED,
  undisputed: moderators('ok', 'involved'),
  'private, undisputed': moderators('not-found', 'involved'),
};

const JUDGEABLE = {
  people: moderators('ok'),
  opponent: moderators('ok', 'involved'),
  staff: { ...moderators('ok', 'forbidden'), moderator: 'involved' },
};

const COMMAND = { id: 'one', prompt: 'none', command: { type: 'draw' } };
const HELLO = { text: 'Hello' };
/** Refused only once the caller has been let in, so that the cast keeps its names, passwords and sessions. */
const COMMON = 'password1234';
const WRONG = { password: 'not the password' };

const anywhere = (outcomes) => ({ anywhere: outcomes });

/** A route, what each role gets in each scene, and any body. */
export const ROUTES = [
  ['GET /healthz', anywhere(everyone('ok'))],
  ['GET /livez', anywhere(everyone('ok'))],
  ['GET /readyz', anywhere(everyone('ok'))],
  // Off without its setting. With it, no role opens it, but only its own token.
  ['GET /metrics', anywhere(everyone('not-found'))],
  ['GET /openapi.json', anywhere(everyone('ok'))],
  ['GET /site', anywhere(everyone('ok'))],
  ['PATCH /site', anywhere(ADMINS), { rules: 'Be kind.' }],
  ['POST /demo/visitors', anywhere(everyone('not-found'))],

  ['POST /guests', anywhere(everyone('ok')), { name: 'Guest' }],
  ['POST /accounts', anywhere(unbanned('common-password')), { name: freshName(), password: COMMON }],
  ['POST /sessions', anywhere(everyone('malformed')), {}],
  ['POST /recoveries', anywhere(everyone('common-password')), { name: 'admin', code: 'wrong', password: COMMON }],
  ['POST /password-resets', anywhere(everyone('wrong-password')), { code: 'wrong', password: PASSWORD }],
  ['POST /password-resets/lookup', anywhere(everyone('wrong-password')), { code: 'wrong' }],
  ['POST /first-admin', anywhere(everyone('wrong-password')), { code: 'wrong', password: PASSWORD }],
  ['GET /sessions', anywhere(SIGNED_IN)],
  ['DELETE /sessions/:id', anywhere(EVEN_BANNED)],

  ['GET /me', anywhere(everyone('ok'))],
  ['PATCH /me', anywhere(signedIn('guests-only', { guest: 'ok' })), { name: 'Renamed' }],
  ['PUT /me/avatar', anywhere(SIGNED_IN), { avatar: 'owl' }],
  ['DELETE /me', anywhere(signedIn('wrong-password', { guest: 'ok', banned: 'wrong-password' })), WRONG],
  ['GET /me/presence', anywhere(SIGNED_IN)],
  ['GET /me/status', anywhere(EVEN_BANNED)],
  ['GET /me/matches', anywhere(SIGNED_IN)],
  ['GET /me/disputes', anywhere(SIGNED_IN)],
  ['GET /me/data', anywhere(EVEN_BANNED)],
  ['PUT /me/password', anywhere(signedIn('common-password')), { current: PASSWORD, password: COMMON }],
  ['POST /me/recovery-code', anywhere(ACCOUNTS), { password: PASSWORD }],

  ['GET /online', anywhere(PUBLIC)],
  ['GET /players/:name/head-to-head', anywhere(SIGNED_IN)],
  ['GET /me/hiding', anywhere(ACCOUNTS)],
  ['PUT /me/hiding', anywhere(ACCOUNTS), { hidden: false }],
  ['GET /me/blocks', anywhere(ACCOUNTS)],
  ['PUT /me/blocks/:name', { stranger: ACCOUNTS }],
  ['DELETE /me/blocks/:name', { stranger: ACCOUNTS }],
  ['GET /me/tables', anywhere(ACCOUNTS)],
  [
    'POST /tables/:id/invitations',
    {
      gathering: { ...players('ok'), guest: 'accounts-only' },
      'private, live': { ...players('started', 'not-found'), guest: 'accounts-only' },
    },
    ({ bystander }) => ({ name: bystander.name }),
  ],
  [
    'POST /me/invitations/:table/acceptance',
    { called: signedIn('not-found', { guest: 'accounts-only', player: 'ok' }) },
  ],
  ['DELETE /me/invitations/:table', { called: ACCOUNTS }],

  ['GET /lobby', anywhere(PUBLIC)],
  ['GET /lobby/tables', anywhere(PUBLIC)],
  ['GET /lobby/matches', anywhere(PUBLIC)],
  ['GET /matches', anywhere(PUBLIC)],
  ['GET /featured', anywhere(PUBLIC)],
  ['GET /keys', anywhere(PUBLIC)],
  ['GET /card-templates/:game', anywhere(PUBLIC)],
  ['POST /card-sets', anywhere(signedIn('malformed', { guest: 'accounts-only' })), 'id,kind'],
  ['GET /card-sets/:hash', { 'in use': PUBLIC }],
  ['GET /card-sets/:hash/file', { 'in use': PUBLIC }],
  ['POST /card-sets/:hash/reports', { uploaded: SIGNED_IN }, { card: 'novelty' }],
  ['GET /me/card-sets', anywhere(SIGNED_IN)],
  ['DELETE /me/card-sets/:hash', { 'in use': SIGNED_IN }],
  ['GET /players/:name', anywhere(PUBLIC)],
  ['GET /players/:name/matches', anywhere(PUBLIC)],
  ['GET /players/:name/ratings/:game', anywhere(PUBLIC)],
  ['GET /leaderboards/:game', anywhere(PUBLIC)],
  ['POST /queue', anywhere(signedIn('malformed', { guest: 'accounts-only' })), { game: 'none' }],
  ['DELETE /queue', anywhere(ACCOUNTS)],
  ['GET /queue', anywhere(ACCOUNTS)],

  ['POST /tables', anywhere(SIGNED_IN), { game: 'popcorn', seats: 2 }],
  ['GET /tables/:id', WATCHABLE],
  ['PATCH /tables/:id', { gathering: HOST }, { seats: 5 }],
  [
    'PUT /tables/:id/screen',
    { gathering: HOST, 'private, live': { ...players('ok', 'not-found'), involved: 'not-host' } },
    { invite: true },
  ],
  ['POST /tables/:id/seats', { gathering: SIGNED_IN, 'private, live': players('ok', 'not-found') }],
  ['DELETE /tables/:id/seats/:seat', { gathering: { ...HOST, involved: 'ok' } }],
  ['DELETE /tables/:id/removals/:user', { gathering: HOST }],
  ['POST /tables/:id/bots', { gathering: HOST }, { levels: ['easy'] }],
  ['POST /tables/:id/start', { gathering: HOST }],
  ['POST /tables/:id/reopen', { over: players('ok') }],
  ['POST /tables/:id/latecomers', { live: SIGNED_IN }],
  ['DELETE /tables/:id/latecomers', { live: SIGNED_IN }],
  ['POST /tables/:id/members', { 'private, live': signedIn('not-found') }, { key: 'wrong' }],
  ['GET /tables/:id/chat', CHAT],
  ['POST /tables/:id/chat', OWN_SEAT, HELLO],
  [
    'POST /tables/:id/reports',
    { live: SIGNED_IN, 'private, live': players('ok', 'not-found') },
    ({ seated }) => ({ user: seated.id }),
  ],

  ['POST /tournaments', anywhere(ACCOUNTS), () => ({ ...FORMAT, startsAt: Date.now() + HOUR_MS })],
  ['GET /tournaments', anywhere(PUBLIC)],
  ['GET /tournaments/:id', { tournament: PUBLIC }],
  ['GET /tournaments/:id/matches', { tournament: PUBLIC }],
  ['POST /tournaments/:id/entries', { tournament: ACCOUNTS }],
  ['DELETE /tournaments/:id/entries', { tournament: ACCOUNTS }],
  ['POST /tournaments/:id/start', { tournament: ORGANISER }],
  ['PUT /tournaments/:id/hold', { tournament: ORGANISER }],
  ['DELETE /tournaments/:id/hold', { tournament: ORGANISER }],
  ['PUT /tournaments/:id/removals/:user', { tournament: ORGANISER }],
  ['DELETE /tournaments/:id/removals/:user', { tournament: ORGANISER }],
  ['POST /tournaments/:id/cancel', { tournament: CANCELLERS }],
  ['DELETE /tournaments/:id/name', { tournament: moderators('ok') }],
  ['POST /leagues', anywhere(ACCOUNTS), () => leagueRequest()],
  ['GET /leagues', anywhere(PUBLIC)],
  ['GET /leagues/:id', { tournament: PUBLIC }],
  ['POST /leagues/:id/cancel', { tournament: CANCELLERS }],
  ['GET /players/:name/trophies', anywhere(PUBLIC)],
  ['GET /calendar.ics', anywhere(everyone('ok'))],

  ['GET /matches/:id', WATCHABLE],
  [
    'POST /matches/:id/screen',
    { live: everyone('ok'), 'private, live': everyone('not-found') },
    { screenKey: 'wrong' },
  ],
  ['GET /matches/:id/view', WATCHABLE],
  ['GET /matches/:id/events', WATCHABLE],
  ['GET /matches/:id/remarks', WATCHABLE],
  ['GET /matches/:id/result', AFTERWARDS],
  ['GET /matches/:id/record', AFTERWARDS],
  ['GET /matches/:id/audience-chat', AUDIENCE_CHAT],
  ['POST /matches/:id/audience-chat', { live: SPECTATORS }, HELLO],
  ['POST /matches/:id/commands', COMMANDS, COMMAND],
  ['POST /matches/:id/remarks', OWN_SEAT, HELLO],
  ['POST /matches/:id/leave', { live: players('ok') }],
  ['POST /matches/:id/return', OWN_SEAT],
  ['POST /matches/:id/pause', { live: { ...players('ok'), involved: 'not-host' } }],
  ['POST /matches/:id/resume', OWN_SEAT],

  ['GET /matches/:id/findings/:seq', { ...OWN_SEAT, over: players('ok') }],
  ['POST /matches/:id/disputes', DISPUTABLE, { seq: 1, text: '' }],
  ['POST /players/:name/reports', anywhere(SIGNED_IN), {}],
  ['GET /disputes', anywhere(moderators('ok'))],
  ['GET /disputes/:id', DISPUTED],
  ['GET /disputes/:id/record', DISPUTED],
  ['POST /disputes/:id/claim', DISPUTED],
  ['DELETE /disputes/:id/claim', DISPUTED],
  ['POST /disputes/:id/verdict', DISPUTED, { outcome: 'upheld', void: true, note: '' }],
  ['GET /matches/:id/chains/:seq', AUDITABLE],
  ['GET /matches/:id/void-preview', AUDITABLE],
  ['POST /measures', AUDITABLE, (_, { matches }) => ({ kind: 'void', match: matches })],
  [
    'POST /measures',
    anywhere(moderators('ok')),
    ({ bystander }) => ({ kind: 'warn', user: bystander.id, forMs: 1000 }),
  ],
  ['GET /reports', anywhere(moderators('ok'))],
  ['POST /reports/:id/closure', { reported: moderators('ok', 'not-found') }],
  ['GET /people/:id', JUDGEABLE],
  ['GET /people/:id/reports', JUDGEABLE],
  ['GET /people/:id/measures', JUDGEABLE],
  ['GET /people/:id/notes', JUDGEABLE],
  ['POST /people/:id/notes', JUDGEABLE, HELLO],
  ['GET /pairs/:one/:other', JUDGEABLE],
  ['GET /pairs/:one/:other/teaming', JUDGEABLE],
  ['POST /measures', { people: moderators('ok') }, (_, { one, other }) => ({ kind: 'keep-apart', user: one, other })],

  ['GET /measures', anywhere(ADMINS)],
  ['POST /measures/:id/reversal', { warned: ADMINS }],
  ['GET /staff', anywhere(ADMINS)],
  ['PUT /players/:name/role', anywhere(ADMINS), { role: 'player' }],
  ['GET /moderation-log', anywhere(ADMINS)],
  ['GET /operations', anywhere(ADMINS)],
  ['POST /invites', anywhere(ADMINS), {}],
  ['GET /invites', anywhere(ADMINS)],
  ['DELETE /invites/:id', { 'invite made': ADMINS }],
  ['GET /members', anywhere(ADMINS)],
  ['POST /players/:name/reset-link', { 'new account': ADMINS }],
  ['GET /activity', anywhere(ADMINS)],
];

const match = ({ matches }) => ({ match: matches });
const table = ({ tables }) => ({ table: tables });
const tournament = ({ tournaments }) => ({ tournament: tournaments });

/** A frame, what each role gets in each scene, its data, and the frame that answers it, if any does. */
export const FRAMES = [
  ['ping', anywhere(PUBLIC), () => ({}), 'pong'],
  ['command', COMMANDS, (scene) => ({ ...match(scene), ...COMMAND }), 'ack'],
  ['watch', WATCHABLE, (scene) => ({ ...match(scene), after: 0 }), 'events'],
  ['watch-table', WATCHABLE, table, 'table'],
  ['watch-remarks', WATCHABLE, match, 'remarks'],
  ['watch-chat', CHAT, table, 'chat'],
  ['watch-audience', WATCHABLE, match, 'audience'],
  ['watch-audience-chat', AUDIENCE_CHAT, match, 'audience-chat'],
  ['watch-result', WATCHABLE, match, 'result'],
  ['watch-tournament', { tournament: PUBLIC }, tournament, 'tournament'],
  ['watch-lobby', anywhere(PUBLIC), () => ({}), 'lobby'],
  ['watch-online', anywhere(PUBLIC), () => ({}), 'online'],
  ['watch-me', anywhere(SIGNED_IN), () => ({}), 'me'],
  ['watch-site', anywhere(PUBLIC), () => ({}), 'site'],
  ['unwatch', { live: PUBLIC }, match],
  ['unwatch-table', { live: PUBLIC }, table],
  ['unwatch-remarks', { live: PUBLIC }, match],
  ['unwatch-chat', { live: PUBLIC }, table],
  ['unwatch-audience', { live: PUBLIC }, match],
  ['unwatch-audience-chat', { live: PUBLIC }, match],
  ['unwatch-result', { live: PUBLIC }, match],
  ['unwatch-tournament', { tournament: PUBLIC }, tournament],
  ['unwatch-lobby', anywhere(PUBLIC), () => ({})],
  ['unwatch-online', anywhere(PUBLIC), () => ({})],
  ['unwatch-me', anywhere(SIGNED_IN), () => ({})],
  ['unwatch-site', anywhere(PUBLIC), () => ({})],
];
