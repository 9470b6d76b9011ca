import { catalogue } from '@crumbtrail/ui';

export const learnMessages = catalogue('learn', {
  en: {
    link: '<b>Learn by playing</b>, in three minutes',
    caption: 'Guided match',
    coach: 'Your guide',
    progress: 'Steps done',
    step: 'Step {step} of {steps}',
    start: 'This takes about three minutes. The cookie at the top leads home at any time.',
    noClock: 'Take your time: there is no clock here.',
    next: 'Next',
    watch: 'Good. Now watch the table…',
    slip: 'A legal move, but not for this lesson. Follow the hint.',
    ready: 'You are ready for a real table',
    'ready.detail': 'The light bulb gives hints at every friendly table.',
    pictures: 'The game in five pictures',
    picture: '{number}: {title}',
  },
});
