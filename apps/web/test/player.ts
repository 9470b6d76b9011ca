import { setTimeout as sleep } from 'node:timers/promises';

/** Enough for a match that runs to its last turn on a busy machine. Most take under a minute. */
export const WHOLE_MATCH_MS = 480_000;

/** Runs in the page: something that a player could sensibly press now, or null. */
export function findTarget(luck) {
  const pressable = (selector) =>
    [...document.querySelectorAll(selector)].filter(
      (element) => element.checkVisibility() && element.ariaDisabled !== 'true',
    );
  const buttons = pressable('[data-testid=prompt] button');
  const named = (pattern) => buttons.filter((button) => pattern.test(button.textContent));

  const preferences = [
    pressable('[data-choice]'),
    luck > 0.4 ? pressable('[data-confirm]') : [],
    luck < 0.5 ? pressable('[data-reaction]') : [],
    named(/^Pass/),
    pressable('[role=dialog] [data-playable]'),
    pressable('[role=dialog] header button'),
    named(/^Fuse/),
    pressable('[data-playable]'),
    named(/^Draw/),
    pressable('[data-confirm]'),
  ];
  const options = preferences.find((found) => found.length > 0);
  return options ? options[Math.floor(luck * 1000) % options.length] : null;
}

/** Runs in the page. */
export function centreOf(element) {
  if (!element) return null;
  element.scrollIntoView({ block: 'nearest' });
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
}

/** Presses a point on the screen, not an element, so a control that is covered cannot be used. */
export async function playStep(page, { byTouch = false, luck = Math.random() } = {}) {
  const target = await page.evaluate(`(${centreOf})((${findTarget})(${luck}))`);
  if (target) await (byTouch ? page.touchscreen.tap(target.x, target.y) : page.mouse.click(target.x, target.y));
  return target !== null;
}

export function resultOf(page) {
  return page.getByRole('region', { name: 'Result' });
}

/** For asking at every step. A search by role would cost more than the play does, so it only confirms. */
export async function showsResult(page) {
  const isInPage = await page.evaluate(() => document.querySelector('section[aria-label=Result]') !== null);
  return isInPage && (await resultOf(page).count()) > 0;
}

/** Clicks until the result is on screen, or that many presses have been made. Returns how many were. */
export async function playByMouse(page, mostPresses = Infinity) {
  let presses = 0;
  while (presses < mostPresses && !(await showsResult(page))) {
    if (await playStep(page)) presses++;
    await sleep(120);
  }
  return presses;
}
