import { renderToStaticMarkup } from 'react-dom/server';
import { useControls } from './use-controls';

const match = {
  seat: 0,
  clock: { moveMs: null, windowMs: null },
  rules: { status: () => ({ kind: 'move', number: 1, waiting: [0] }) },
};
const snapshot = { seq: 1, prompt: { id: '1', deadline: null }, legal: [{ type: 'draw' }] };

it.each([
  ['at once on a page’s first screen', true, 'open'],
  ['only after a moment where the table replaces something else', false, 'locked'],
])('takes taps %s', (_, isFirstScreen, expected) => {
  const Probe = () =>
    useControls(match, { snapshot }, { serverNow: Date.now }, isFirstScreen).isLocked ? 'locked' : 'open';
  expect(renderToStaticMarkup(<Probe />)).toBe(expected);
});
