import { API_ROOT } from '@crumbtrail/protocol';

export const addresses = {
  home: '/',
  lobby: '/lobby/',
  watch: '/watch/',
  archive: '/archive/',
  record: '/record/',
  account: '/account/',
  signUp: '/account/?new',
  signUpFor: (next: string): string => `/account/?new#next=${encodeURIComponent(next)}`,
  erased: '/account/?erased',
  signInToUpload: (game: string): string => `/account/?sets=${game}`,
  // Secrets go in the fragment, which a browser puts in no request and no Referer. A private table's address is one.
  signInAndReturn: (): string => `/account/#next=${encodeURIComponent(location.href.slice(location.origin.length))}`,
  invite: (code: string): string => `/account/#invite=${code}`,
  resetPassword: (code: string): string => `/reset/#${code}`,
  siteRules: '/rules/',
  disputes: '/disputes/',
  moderation: '/moderation/',
  admin: '/admin/',
  dispute: (id: string): string => `/audit/?dispute=${id}`,
  chain: (matchId: string, seq: number): string => `/audit/?match=${matchId}&seq=${seq}`,
  /** The moderators' page on a person. An account's name will do where its id is not known. */
  dossier: ({ id, name }: { id?: string; name: string }): string =>
    id ? `/person/?id=${id}` : `/person/?name=${encodeURIComponent(name)}`,
  leaders: (game?: string): string => (game ? `/leaders/#${game}` : '/leaders/'),
  profile: (name: string): string => `/players/${encodeURIComponent(name)}`,
  game: (id: string): string => `/#${id}`,
  table: (id: string): string => `/table/${id}`,
  tournaments: '/tournaments/',
  tournament: (id: string): string => `/tournament/${id}`,
  league: (id: string): string => `/league/${id}`,
  calendar: (only?: { kind: 'tournament' | 'league'; id: string }): string =>
    `${API_ROOT}/calendar.ics${only ? `?${only.kind}=${only.id}` : ''}`,
  /** For a table, a tournament or a league. */
  screen: (id: string): string => `/screen/${id}`,
  replay: (matchId: string): string => `/replay/${matchId}`,
  learn: (game: string): string => `/games/${game}/learn/`,
  rules: (game: string): string => `/games/${game}/rules/`,
  cards: (game: string): string => `/games/${game}/cards/`,
  sets: (game: string): string => `/games/${game}/sets/`,
  set: (game: string, hash: string): string => `/games/${game}/sets/?set=${hash}`,
};

/** One exported page serves every table, one every replay and one every profile, so each reads its id in the browser. */
export function idIn(pathname: string): string {
  return decodeURIComponent(pathname.split('/')[2] ?? '');
}

export function isScreenPath(pathname: string): boolean {
  return pathname.split('/')[1] === 'screen';
}

/** Such a link opens on no other machine. */
export function isLoopbackLink(link: string): boolean {
  return /^https?:\/\/(localhost|127(\.\d+){3}|\[::1\])[:/]/.test(link);
}

/** Changes the address without a navigation: passing the current state makes Next's router ignore the change. */
export function replaceQuery(query: string): void {
  history.replaceState(history.state, '', location.pathname + query);
}
