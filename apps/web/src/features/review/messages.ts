import { catalogue } from '@crumbtrail/ui';

export const reviewMessages = catalogue('review', {
  en: {
    title: 'Review',
    working: 'The bot is thinking…',
    done: '{count, plural, =0 {Nobody had a decision to make.} one {The bot weighed # decision.} other {The bot weighed # decisions.}}',
    failed: 'Your browser could not finish this review.',
    retry: 'Run it again',
    method:
      'Every figure is the bot’s estimate. It judges a decision only on what that player could see then, and says “mistake” only where the gap is clear. The graph knows every hand. What the chances lack of 100% is the chance that nobody wins.',

    chances: 'Chance to win',
    'chances.at': '{chain}, with all hands known',
    'chances.public': 'Chance to win, as the bot estimates it from what everyone can see',
    'chances.short': 'Chance to win',
    share: '{share, number, percent}',
    'share.toWin': '<b>{share, number, percent}</b> chance to win',
    whose: 'Whose decisions',
    pick: 'Pick a player above to see their costliest decisions, and their luck.',
    turningPoints: 'Turning points',
    turningPoint: 'Turning point',
    swing:
      '{me, select, yes {Your} other {{whose}}} chance rose from <b>{before, number, percent}</b> to <b>{after, number, percent}</b>',

    costliest: '{me, select, yes {Your} other {{whose}}} costliest decisions',
    'costliest.how': 'Each cost is from what could be seen then, so it can exceed the graph’s figure.',
    mistake: 'Mistake',
    debatable: 'Debatable',
    cost: '<b>−{loss, number, percent}</b> chance to win',
    played: 'In the match',
    silent: 'No reaction',
    best: 'Bot prefers',
    flawless:
      '{count, plural, =0 {There was no decision to make.} one {There was one decision, and the bot found nothing better.} other {In # decisions, the bot found nothing worth changing.}}',
    takenOver:
      'A bot played this seat for part of the match. Its decisions are left out here, but count in the result below.',
    'takenOver.wholly': 'A bot took this seat over, and made all of its decisions.',
    moment: 'This moment in the review',
    watch: 'Watch on',
    again: 'Try it again',
    back: 'Back to the review',

    luck: 'Luck or decisions?',
    verdict: 'The bot puts {whose} result down mainly to <b>{cause}</b>{rest}.',
    'verdict.also': ', and partly to {cause}',
    'verdict.despite': ', despite {cause}',
    'verdict.even': 'The bot reckons that luck and decisions left {whose} chance about where it began.',
    'verdict.cutShort': 'The match was cut short, so this explains only where {whose} chance stood by then.',
    'cause.luck.up': 'good luck',
    'cause.luck.down': 'bad luck',
    'cause.decisions.up': 'better decisions than the rivals’',
    'cause.decisions.down': 'decisions that went the rivals’ way',
    'part.luck': 'Luck',
    'part.decisions': 'Decisions',
    'way.up': 'helped',
    'way.down': 'hurt',
    sum: 'Each part’s share of what moved the chance to win from an even {fair, number, percent} to {result, number, percent}. Luck is the deal and the draws. Decisions are the rest: every player’s choices, good guesses included.',
  },
});
