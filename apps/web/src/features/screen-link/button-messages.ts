import { catalogue } from '@crumbtrail/ui';

export const showOnTvMessages = catalogue('show-on-tv', {
  en: {
    show: 'Show on a TV',
  },
});
