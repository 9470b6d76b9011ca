import { catalogue } from '../i18n/text';

export const messages = catalogue('controls', {
  en: {
    close: 'Close',
    language: 'Language',
    'language.failed': 'That language could not be fetched. Try again.',
    missing: 'This part of the page could not be fetched.',
    'missing.reload': 'Reload',
    copy: 'Copy',
    copied: 'Copied',
    copyByHand: 'This browser would not copy it. The link is selected, so copy it by hand.',
  },
});
