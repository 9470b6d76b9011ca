import { personalData } from '../accounts/personal-data';

export const onlinePersonalData = personalData({
  download: {
    online: `
      select exists (select from online_accounts where user_id = $1) as "isOnline",
        exists (select from hidden_accounts where user_id = $1) as "isHidden"`,
  },
  erase: {
    online_accounts: 'delete from online_accounts where user_id = $1',
    hidden_accounts: 'delete from hidden_accounts where user_id = $1',
  },
});
