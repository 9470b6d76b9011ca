/** The site's name until an admin gives it another. */
export const DEFAULT_SITE_NAME = 'Crumbtrail';

/** In characters. All three at their longest fit one request. */
export const SITE_TEXT_LENGTHS = { name: 40, announcement: 500, rules: 3000 } as const;

export const SIGN_UP_MODES = ['open', 'invite', 'closed'] as const;

export const INVITE_DAYS = 30;
export const MAX_INVITE_NOTE_LENGTH = 40;
export const RESET_LINK_HOURS = 24;
