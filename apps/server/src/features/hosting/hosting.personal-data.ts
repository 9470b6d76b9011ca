import { personalData } from '../accounts/personal-data';

export const hostingPersonalData = personalData({
  download: { resetLinks: 'select expires_at as "expiresAt" from reset_links where user_id = $1' },
  erase: { reset_links: 'delete from reset_links where user_id = $1 or by_id = $1' },
});
