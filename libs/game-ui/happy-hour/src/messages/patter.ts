import { catalogue } from '@crumbtrail/ui';

export const patterMessages = catalogue('happy-hour/patter', {
  en: {
    quote: '“{words}”',
    change: 'Your patter: {words}. Change it',
    title: 'Talk them into it',
    own: 'In your own words',
    say: 'Say it',
    failed: 'That was not heard. Keep it to one short line, and try again. If you are muted, the chat says so.',
    'line.just-one': 'Just one drink, I promise.',
    'line.on-me': 'Come on, the meal vouchers are paying.',
    'line.light': 'Only something light, I swear.',
    'line.gossip': 'I know who is getting fired. Coming?',
    'line.deserve': 'After that meeting, you have earned this.',
    'line.doctor': 'What your doctor doesn’t know won’t hurt.',
  },
});
