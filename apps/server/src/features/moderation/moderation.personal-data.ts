import { personalData } from '../accounts/personal-data';

const PEOPLE_IN_REPORT = ['reporter_id', 'user_id', 'other_id'];

/** Unless the account has the same report open already. */
function transferReports(column: string): string {
  const others = PEOPLE_IN_REPORT.filter((other) => other !== column);
  return `
    update reports moved set ${column} = $2 where ${column} = $1 and not exists (
      select from reports where ${column} = $2 and (table_id, message_id, reason) = (moved.table_id, moved.message_id, moved.reason)
        and ${others.map((other) => `${other} is not distinct from moved.${other}`).join(' and ')}
        and evidence::text = moved.evidence::text and closed_at is null
    )`;
}

export const moderationPersonalData = personalData({
  // The staff's notes, and who is kept apart from whom, are for the staff alone.
  download: {
    reports: 'select table_id as "tableId", at, reason, note from reports where reporter_id = $1 order by id',
    disputes: 'select match_id as "matchId", seq, at, reason, text from disputes where user_id = $1 order by at',
    measures: `
      select kind, at, until, note, former_name as "formerName", reversed_at as "reversedAt"
      from measures where user_id = $1 and kind <> 'keep-apart' order by at`,
  },
  transfer: [
    'update disputes set user_id = $2 where user_id = $1',
    // Sanctions, notes and reports follow too, or signing in would shed them.
    'update measures set user_id = $2 where user_id = $1',
    'update measures set other_id = $2 where other_id = $1',
    'update staff_notes set user_id = $2 where user_id = $1',
    ...PEOPLE_IN_REPORT.map(transferReports),
  ],
  erase: {
    // A person's report on a pair stays for the sake of the other. The site's own rests on hashes that are erased.
    reports: 'delete from reports where user_id = $1 or reporter_id = $1 or (other_id = $1 and reporter_id is null)',
    disputes: `update disputes set text = '' where user_id = $1`,
    measures: `update measures set note = '', former_name = null, former_key = null where $1 in (user_id, other_id)`,
    staff_notes: 'delete from staff_notes where user_id = $1',
  },
  exempt: { moderation_log: 'It is append-only, and holds only ids.' },
  idleGuests: {
    keep: ['user', 'other'].map((field) => `select from moderation_log where subject->>'${field}' = guest.id`),
  },
});
