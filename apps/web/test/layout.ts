/** Runs in the page: lists the controls that are too small, covered or off the screen, and says if the page scrolls. */
export function layoutFaults() {
  const faults = [];
  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || scrollHeight > innerHeight)
    faults.push(`The page scrolls: ${scrollWidth} × ${scrollHeight}`);

  // A sheet or the result lies over the board on purpose, but never over the prompt or the hand.
  const isBoardHidden = document.querySelector('[role=dialog], [aria-label=Result]') !== null;
  const selector = isBoardHidden ? '[data-testid=prompt] button, [data-anchor^=hand-] button' : 'button, a';
  for (const control of document.querySelectorAll(selector)) {
    if (!control.checkVisibility()) continue;
    const name = control.ariaLabel ?? control.textContent;
    const { left, top, right, bottom } = control.getBoundingClientRect();
    const hit = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    if (Math.min(control.offsetWidth, control.offsetHeight) < 44) faults.push(`"${name}" is under 44 px`);
    if (left < 0 || top < 0 || right > innerWidth || bottom > innerHeight) faults.push(`"${name}" is off the screen`);
    // A late card's receipt lies over the foot of the board for a moment.
    if (!control.contains(hit) && !hit?.closest('[data-choice], [role=status]')) faults.push(`"${name}" is covered`);
  }
  return faults;
}
