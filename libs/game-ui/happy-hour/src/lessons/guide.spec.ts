import { houseSetsOf, traceScenario } from '@crumbtrail/engine';
import { happyHour } from '@crumbtrail/happy-hour';
import { lessonMessages } from '../messages/lessons';
import polish from '../messages/lessons.pl.json';
import portuguese from '../messages/lessons.pt.json';
import { guide } from './guide';

/** The boards while the coach says this. */
function boardsAt(say) {
  const done = guide.steps.findIndex((step) => step.say === say);
  const steps = guide.steps
    .slice(0, done)
    .flatMap(({ command, then = [] }) => (command ? [[0, command], ...then] : then))
    .map(([seat, command]) => ({ seat, command }));
  const scenario = { ...guide.luck, seats: guide.seats, houseSet: houseSetsOf(happyHour).length, steps };
  return [...traceScenario(happyHour, scenario)].at(-1).summary.boards;
}

it('says what the first meal scored, in every language', () => {
  const [you, guest] = boardsAt('organs');
  expect(guest.points).toBe(you.points);
  for (const { organs } of [lessonMessages.en, polish, portuguese]) expect(organs).toContain(`${you.points} p`);
});

it('plots against a leader who has lost the stomach and has no pills', () => {
  const [you, leader, third] = boardsAt('plot');
  expect(leader).toMatchObject({ stomach: 10, pills: 0, alive: true });
  expect(leader.points).toBeGreaterThan(Math.max(you.points, third.points));
});
