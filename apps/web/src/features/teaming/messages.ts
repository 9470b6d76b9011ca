import { catalogue } from '@crumbtrail/ui';

export const teamingMessages = catalogue('teaming', {
  en: {
    reviewing: 'Reviewing their matches: {reviewed, number} of {matches, number}…',
    'finding.too-few':
      '<b>Too few matches to tell.</b> It takes {fewest, number} rated matches of three or more players, and they have shared {matches, number}.',
    'finding.ordinary': '<b>No sign of teaming up,</b> over {matches, number} rated matches.',
    'finding.unclear':
      '<b>Not clear yet.</b> They lean towards each other over {matches, number} rated matches, but so do some honest pairs.',
    'finding.suspect': '<b>Unusually kind to each other,</b> over {matches, number} rated matches.',
    unreadable: 'Matches that could not be reviewed: {count, number}. The server’s log says why.',
    side: 'How {own} treats',
    others: 'Others',
    'act.rescue': 'Rescued them',
    'act.block': 'Stopped their card',
    'act.target': 'Aimed a card at them',
    'act.slip': 'A mistake helped them most',
    count: '{taken, number} of {chances, number}',
    gain: 'Chance to win handed over by slips, per match',
    points: '{points, number}%',
    moments: 'Decisions that cost {own} and helped {partner}',
    moment: 'Gave up {cost, number}% chance to win, and {partner} gained {gain, number}% ({at, date, medium})',
    score:
      'Their score is {score, number, ::.#}. Honest bots score about 0, and under 1 pair in 100 reaches {suspectScore, number, ::.#}.',
    caution:
      'Counts are out of the chances to do it. This is the bot’s estimate, tested on bots only. Two who both go for a third player can look alike, so watch the moments before you judge.',
  },
});
