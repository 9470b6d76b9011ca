import { createApi, randomId } from '@crumbtrail/client';

/** The typed client, with short names for the calls that set the browser tests up. */
export function apiAt(origin, token?) {
  const api = createApi({ origin, token });
  const about = (route) => (id, body?) => api(route, { params: { id }, body });
  return Object.assign(api, {
    addGuest: (name) => api('POST /guests', { body: { name } }),
    signUp: (name, password) => api('POST /accounts', { body: { name, password } }),
    signIn: (name, password) => api('POST /sessions', { body: { name, password } }),
    me: async () => (await api('GET /me')).user,
    profile: (name) => api('GET /players/:name', { params: { name } }),
    joinQueue: (game) => api('POST /queue', { body: { game } }),
    leaveQueue: () => api('DELETE /queue'),
    createTable: (body) => api('POST /tables', { body }),
    table: about('GET /tables/:id'),
    sit: (id) => api('POST /tables/:id/seats', { params: { id }, body: { nonce: randomId() } }),
    chat: about('POST /tables/:id/chat'),
    invite: about('POST /tables/:id/invitations'),
    report: about('POST /tables/:id/reports'),
    match: about('GET /matches/:id'),
    matchRequest: (id, request) => api(`POST /matches/:id/${request}`, { params: { id } }),
    dispute: about('POST /matches/:id/disputes'),
    events: async (id) => (await api('GET /matches/:id/events', { params: { id } })).events,
    recordBytes: (id) => api.bytes('GET /matches/:id/record', { params: { id } }),
    archive: (query) => api('GET /matches', { query }),
    uploadCardSet: (body, query) => api('POST /card-sets', { body, query }),
  });
}
