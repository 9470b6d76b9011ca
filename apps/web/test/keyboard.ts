import { setTimeout as sleep } from 'node:timers/promises';
import { findTarget, showsResult } from './player';

const MAX_TABS = 80;

/** Runs in the page: the key that brings a player nearer to pressing this control. Null once it has gone. */
function keyTowards(target) {
  if (!target?.isConnected || target.closest('[inert]')) return null;
  const focused = document.activeElement;
  if (focused !== target)
    return focused.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_FOLLOWING ? 'Tab' : 'Shift+Tab';
  if (getComputedStyle(target).outlineStyle === 'none') throw new Error(`No focus ring: ${target.outerHTML}`);
  return 'Enter';
}

/** Walks to a control with Tab, and presses Enter. False if the control went away first. */
export async function pressByTab(page, target) {
  for (let tabs = 0; tabs < MAX_TABS; tabs++) {
    const key = await target.evaluate(keyTowards);
    if (key) await page.keyboard.press(key);
    if (!key || key === 'Enter') return key !== null;
  }
  throw new Error(`Tab does not reach ${await target.evaluate((element) => element.outerHTML)}`);
}

/** Plays with Tab and Enter, and no shortcut. It stops at once if the focus is ever left on nothing. */
export async function playByKeyboard(page, mostPresses) {
  let presses = 0;
  while (presses < mostPresses && !(await showsResult(page))) {
    const target = (await page.evaluateHandle(findTarget, Math.random())).asElement();
    if (target && (await pressByTab(page, target))) presses++;
    await sleep(60);
    if (presses > 0) await page.waitForFunction(() => document.activeElement !== document.body);
  }
  return presses;
}

/** Runs in the page. It keeps in `window.heard` what a screen reader is given: changes to live regions that are exposed. */
export function recordLiveRegions() {
  window.heard = [];
  new MutationObserver((changes) => {
    for (const { target, addedNodes, type } of changes) {
      const element = target.closest ? target : target.parentElement;
      const region = element?.closest('[aria-live], [role=log]');
      if (!region?.checkVisibility() || region.ariaLive === 'off' || region.closest('[aria-hidden], [inert]')) continue;
      const whole = element.closest('[aria-atomic=true]');
      const parts = whole ? [whole] : type === 'childList' ? addedNodes : [target];
      for (const part of parts) window.heard.push(part.textContent);
    }
  }).observe(document.body, { subtree: true, childList: true, characterData: true });
}
