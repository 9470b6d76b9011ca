import { catalogue } from '@crumbtrail/ui';

export const commandMessages = catalogue('happy-hour/commands', {
  en: {
    serve: 'Serve <b>{cards}</b>',
    discard: 'Discard <b>{cards}</b>',
    answer: '{count, plural, =0 {Take the meal <b>as it is</b>} other {Answer with <b>{cards}</b>}}',
    friend: 'Answer with <b>{cards}</b>, and bring <b>{target}</b>',
    settle: 'Take {count, plural, =0 {<b>nothing</b>} other {<b>{cards}</b>}} at the bill',
    redraw: '{count, plural, =0 {<b>Keep</b> the whole hand} other {Change <b>{cards}</b>}}',
  },
});
