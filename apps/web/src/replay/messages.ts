import { catalogue } from '@crumbtrail/ui';

export const replayMessages = catalogue({
  en: {
    caption: 'Replay',
    position: 'Position in the match',
    step: 'Step {step} of {steps}',
    first: 'Start',
    back: 'Back',
    play: 'Play',
    pause: 'Pause',
    next: 'Next',
    last: 'End',
    'live.title': 'This match is still being played',
    'live.detail': 'Its replay will be here when it is over.',
    'live.watch': 'Go to the table',
  },
});
