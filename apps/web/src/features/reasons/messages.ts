import { catalogue } from '@crumbtrail/ui';

export const reasonMessages = catalogue('reasons', {
  en: {
    question: 'What is it about?',
    abuse: 'Abuse',
    stalling: 'Stalling',
    teaming: 'Teaming up',
    accounts: 'Several accounts',
    timing: 'Timing',
    'hint.abuse': 'Insults, threats or an offensive name.',
    'hint.stalling': 'Running down the clock, or leaving matches.',
    'hint.teaming': 'Two players who play for each other.',
    'hint.accounts': 'One person who plays under several names.',
    'hint.timing': 'A move that was refused, late or lost.',
    who: 'Who?',
    other: '{reason, select, teaming {With whom?} other {Who else are they?}}',
    unnamed: 'I cannot say',
  },
});
