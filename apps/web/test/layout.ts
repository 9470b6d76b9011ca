/** Runs in the page: lists the controls that are too small, covered or off the screen, and any cut prompt or scrolling. */
export function layoutProblems() {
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
  for (const text of document.querySelectorAll('[data-testid=prompt] :is(h2, p)')) {
    const isClipped = text.scrollWidth > text.clientWidth + 1 || text.scrollHeight > text.clientHeight + 7;
    const isOutside = text.getBoundingClientRect().top < text.closest('section').getBoundingClientRect().top;
    if (isClipped || isOutside) faults.push(`"${text.textContent}" is cut off`);
  }
  for (const label of document.querySelectorAll('[data-testid=prompt] button > span')) {
    const words = document.createRange();
    words.selectNodeContents(label);
    const [inner, outer] = [words, label.parentElement].map((box) => box.getBoundingClientRect());
    if (label.textContent && (inner.left < outer.left || inner.right > outer.right))
      faults.push(`"${label.textContent}" is cut off`);
  }
  return faults;
}
