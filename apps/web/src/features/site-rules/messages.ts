import { catalogue } from '@crumbtrail/ui';

export const siteRulesMessages = catalogue('site-rules', {
  en: {
    title: 'Site rules',
    none: 'This site has written no rules. Play fair, and be kind.',
  },
});
