import { personalData } from '../accounts/personal-data';

export const cardSetsPersonalData = personalData({
  download: {
    cardSets:
      'select hash, game, title, cards, added_at as "addedAt" from own_card_sets where user_id = $1 order by added_at',
  },
  erase: { own_card_sets: 'delete from own_card_sets where user_id = $1' },
});
