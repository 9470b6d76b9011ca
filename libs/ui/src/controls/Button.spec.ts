import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { Button } from './Button';

it.each([
  [{}, { isPressed: true, isDisabled: false, isDimmed: false }],
  [{ isLocked: true }, { isPressed: false, isDisabled: true, isDimmed: false }],
  [
    { isLocked: false, isUnavailable: true },
    { isPressed: false, isDisabled: true, isDimmed: true },
  ],
])('dims a button only if it is unavailable, and not for a brief lock: %j', (props, expected) => {
  const onPress = jest.fn();
  let button;
  const markup = renderToStaticMarkup(createElement(() => (button = Button({ ...props, onPress }))));
  button.props.onClick();
  expect({
    isPressed: onPress.mock.calls.length > 0,
    isDisabled: markup.includes('aria-disabled="true"'),
    isDimmed: markup.includes('data-unavailable'),
  }).toEqual(expected);
});
