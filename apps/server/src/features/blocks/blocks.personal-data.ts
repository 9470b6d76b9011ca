import { personalData } from '../accounts/personal-data';

export const blocksPersonalData = personalData({
  // A block is its blocker's data alone. The other's download must not show it.
  download: { blocks: 'select name, at from blocks join users on id = blocked_id where blocker_id = $1 order by at' },
  erase: { blocks: 'delete from blocks where blocker_id = $1 or blocked_id = $1' },
});
