export const addresses = {
  home: '/',
  game: (id: string): string => `/#${id}`,
  table: (id: string): string => `/table/${id}`,
  replay: (matchId: string): string => `/replay/${matchId}`,
  rules: (game: string): string => `/games/${game}/rules/`,
  cards: (game: string): string => `/games/${game}/cards/`,
};

/** One exported page serves every table, and another every replay, so they read their id in the browser. */
export function idInAddress(): string {
  return location.pathname.split('/')[2] ?? '';
}
