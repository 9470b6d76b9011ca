import { fold, type Tagged } from '@crumbtrail/engine';
import { assertEqual, type Law, located } from './law';
import { blankState, luckAt, outcomeOf } from './random-match';

export const repeatability: Law = {
  number: 3,
  title: 'the same seed and commands give the same events, and events survive JSON',
  check({ matches, moments }) {
    const watched = new Set(moments);
    for (const match of matches) {
      let state: unknown;
      for (const commit of match) {
        const { game, cause, events, after } = commit;
        located(commit, () => {
          if (cause === 'start') state = blankState(commit, 'referee');
          assertEqual(outcomeOf(game, state, cause, luckAt(commit)), events, 'a second run gives other events');
          const stored = JSON.parse(JSON.stringify(events)) as Tagged[];
          assertEqual(stored, events, 'JSON changes the events');
          state = fold(game, state, stored);
          if (watched.has(commit)) assertEqual(state, after, 'the stored events fold to another state');
        });
      }
    }
  },
};
