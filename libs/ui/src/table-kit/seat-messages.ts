import { catalogue } from '../i18n/text';

export const seatMessages = catalogue('kit/seats', {
  en: {
    rating: 'Rating {rating}{provisional, select, yes {, provisional} other {}}',
    'rating.short': '{rating}{provisional, select, yes {?} other {}}',
  },
});
