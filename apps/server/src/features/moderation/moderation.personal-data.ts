import { personalData } from '../accounts/personal-data';

export const moderationPersonalData = personalData({
  download: {
    reports: 'select table_id as "tableId", at, note from reports where reporter_id = $1 order by id',
    disputes: 'select match_id as "matchId", seq, at, text from disputes where user_id = $1 order by at',
    measures: `
      select kind, at, until, note, former_name as "formerName", reversed_at as "reversedAt"
      from measures where user_id = $1 order by at`,
  },
  erase: {
    reports: 'delete from reports where user_id = $1 or reporter_id = $1',
    disputes: `update disputes set text = '' where user_id = $1`,
    measures: `update measures set note = '', former_name = null, former_key = null where user_id = $1`,
  },
  exempt: { moderation_log: 'It is append-only, and holds only ids.' },
});
