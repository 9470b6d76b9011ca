import { personalData } from '../accounts/personal-data';

export const invitationsPersonalData = personalData({
  download: {
    // Not whether it was answered, which would tell whether it rang.
    invitationsSent: `
      select name as "to", table_id as "tableId", until from table_invitations join users on id = to_id
      where from_id = $1 order by until`,
    invitationsReceived: `
      select name as "from", table_id as "tableId", until, is_answered as "isAnswered"
      from table_invitations join users on id = from_id where to_id = $1 order by until`,
  },
  erase: { table_invitations: 'delete from table_invitations where to_id = $1 or from_id = $1' },
});
