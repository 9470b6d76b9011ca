import { fold, itemAt, type Oracle, type Viewer } from '@crumbtrail/engine';
import { assertEqual, type Law, located } from './law';
import { blankState, type Commit, viewersAt } from './random-match';

export const faithfulViews: Law = {
  number: 4,
  title: "a viewer's redacted events fold to the view that the oracle gives them, with the same legal commands",
  check({ matches, moments }, oracle) {
    const watched = new Set(moments);
    for (const match of matches) {
      const start = itemAt(match, 0);
      const lastWatched = match.findLastIndex((commit) => watched.has(commit));
      for (const viewer of [...viewersAt(start), 'referee' as const]) {
        let view = blankState(start, viewer);
        for (const commit of match.slice(0, lastWatched + 1)) {
          const { game, events } = commit;
          located(commit, () => {
            const seen = events.map((event) => game.redact(event, viewer));
            view = fold(game, view, seen);
            if (watched.has(commit)) checkView(commit, oracle, viewer, view);
          });
        }
      }
    }
  },
};

function checkView({ game, after }: Commit, oracle: Oracle, viewer: Viewer, view: unknown): void {
  assertEqual(view, oracle.viewOf(after, viewer), `viewer ${viewer}'s view is not the oracle's`);
  assertEqual(game.status(view), game.status(after), `viewer ${viewer} sees another status`);
  assertEqual(game.hasLowStakes?.(view), game.hasLowStakes?.(after), `viewer ${viewer} sees other stakes`);
  if (typeof viewer !== 'number') return;
  assertEqual(game.legal(view, viewer), game.legal(after, viewer), `seat ${viewer} sees other legal commands`);
}
