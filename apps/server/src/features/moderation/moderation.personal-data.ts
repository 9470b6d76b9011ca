import { personalData } from '../accounts/personal-data';

const REPORT_SIDES = [
  ['user_id', 'reporter_id'],
  ['reporter_id', 'user_id'],
] as const;

export const moderationPersonalData = personalData({
  download: {
    reports: 'select table_id as "tableId", at, note from reports where reporter_id = $1 order by id',
    disputes: 'select match_id as "matchId", seq, at, text from disputes where user_id = $1 order by at',
    measures: `
      select kind, at, until, note, former_name as "formerName", reversed_at as "reversedAt"
      from measures where user_id = $1 order by at`,
  },
  transfer: [
    'update disputes set user_id = $2 where user_id = $1',
    // Sanctions and reports follow too, or signing in would shed them.
    'update measures set user_id = $2 where user_id = $1',
    ...REPORT_SIDES.map(
      ([own, other]) => `
        update reports moved set ${own} = $2 where ${own} = $1 and not exists (
          select from reports where (${own}, ${other}, table_id, message_id) = ($2, moved.${other}, moved.table_id, moved.message_id)
            and evidence::text = moved.evidence::text and closed_at is null
        )`,
    ),
  ],
  erase: {
    reports: 'delete from reports where user_id = $1 or reporter_id = $1',
    disputes: `update disputes set text = '' where user_id = $1`,
    measures: `update measures set note = '', former_name = null, former_key = null where user_id = $1`,
  },
  exempt: { moderation_log: 'It is append-only, and holds only ids.' },
});
