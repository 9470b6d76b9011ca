export const addresses = {
  home: '/',
  lobby: '/lobby/',
  account: '/account/',
  leaders: (game?: string): string => (game ? `/leaders/#${game}` : '/leaders/'),
  profile: (name: string): string => `/players/${encodeURIComponent(name)}`,
  game: (id: string): string => `/#${id}`,
  table: (id: string): string => `/table/${id}`,
  replay: (matchId: string): string => `/replay/${matchId}`,
  rules: (game: string): string => `/games/${game}/rules/`,
  cards: (game: string): string => `/games/${game}/cards/`,
};

/** One exported page serves every table, as one does every replay and every profile, so it reads its id in the browser. */
export function idInAddress(): string {
  return location.pathname.split('/')[2] ?? '';
}
