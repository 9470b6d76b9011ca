import { catalogue } from '@crumbtrail/ui';

export const disputeMessages = catalogue('happy-hour/disputes', {
  en: {
    serve: 'Serve {things}',
    discard: 'Discard {things}',
    answer: 'Answer: {things}',
    settle: 'Take {things} at the bill',
    redraw: 'Redraw {things}',
    nothing: 'nothing',
    bora: 'Bora',
    salad: 'salad',
    water: 'water',
    friend: 'a friend',
  },
});
