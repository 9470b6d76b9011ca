import { fold, itemAt, type Viewer } from '@crumbtrail/engine';
import { at, demandEqual, type Law } from './law';
import { blankState, type Commit, viewersAt } from './random-match';

export const faithfulViews: Law = {
  number: 4,
  title: "a viewer's redacted events fold to their picture of the true state, with the same legal commands",
  check({ matches, moments }) {
    const watched = new Set(moments);
    for (const match of matches) {
      const start = itemAt(match, 0);
      const lastWatched = match.findLastIndex((commit) => watched.has(commit));
      for (const viewer of [...viewersAt(start), 'referee' as const]) {
        let view = blankState(start, viewer);
        for (const commit of match.slice(0, lastWatched + 1)) {
          const { game, events } = commit;
          at(commit, () => {
            const seen = events.map((event) => game.redact(event, viewer));
            view = fold(game, view, seen);
            if (watched.has(commit)) checkView(commit, viewer, view);
          });
        }
      }
    }
  },
};

function checkView({ game, after }: Commit, viewer: Viewer, view: unknown): void {
  demandEqual(view, game.audit.picture(after, viewer), `viewer ${viewer}'s view is not their picture`);
  demandEqual(game.status(view), game.status(after), `viewer ${viewer} sees another status`);
  if (typeof viewer !== 'number') return;
  demandEqual(game.legal(view, viewer), game.legal(after, viewer), `seat ${viewer} sees other legal commands`);
}
