import { catalogue } from '@crumbtrail/ui';

export const screenLinkMessages = catalogue('screen-link', {
  en: {
    about:
      'Open this link on a TV or in a stream. It never shows a hand, even in your own browser.{visibility, select, private { Whoever has it can watch, but not sit down or read the chat.} unlisted { Whoever has it can also find this table and join.} other {}}',
    link: 'Link to the screen',
    open: 'Open the screen here',
    invite: 'Show the invite on the screen',
    'invite.detail': 'Anyone who sees it can join.',
  },
});
