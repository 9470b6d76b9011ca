import { readFileSync } from 'node:fs';

const AXE = readFileSync(require.resolve('axe-core/axe.min.js'), 'utf8');
const WCAG_2_2_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

/**
 * Runs in the page. Axe cannot judge the contrast of words on a gradient, and most of ours are on one. So for its run,
 * each gradient is painted over with the stop that is nearest in lightness to the words.
 */
async function violations(tags) {
  const lightness = (colour) => colour.match(/[\d.]+/g).reduce((sum, part, at) => sum + part * [3, 6, 1, 0][at], 0);
  const painted = [...document.querySelectorAll('body *')].flatMap((element) => {
    const { backgroundImage, color } = getComputedStyle(element);
    const distance = (stop) => Math.abs(lightness(stop) - lightness(color));
    const [worst] = (backgroundImage.match(/rgb\([^)]*\)/g) ?? []).sort((a, b) => distance(a) - distance(b));
    return worst ? [{ element, worst }] : [];
  });
  for (const { element, worst } of painted) element.style.background = worst;
  const { violations } = await axe.run({ runOnly: tags, resultTypes: ['violations'] });
  for (const { element } of painted) element.style.background = '';
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 120)} ${failureSummary.slice(0, 260)}`),
  );
}

/** Runs in the page: English that no catalogue has translated, and what does not fit the screen's width. */
function textAndWidthFaults() {
  const labels = [...document.querySelectorAll('[aria-label], [title], [placeholder], [aria-valuetext]')].flatMap(
    (element) => [element.ariaLabel, element.title, element.placeholder, element.ariaValueText],
  );
  const english = [document.title, ...document.body.innerText.split('\n'), ...labels]
    .filter((words) => /(?<!\p{L})(the|and|you|your|is|are|of|with|not|this|cards?|match)(?!\p{L})/iu.test(words))
    .map((words) => `English: ${words}`);
  const jutting = [...document.querySelectorAll('a, button, h1, h2, h3, p, label')]
    .filter((element) => element.checkVisibility() && element.getBoundingClientRect().right > innerWidth + 1)
    .filter((element) => !element.closest('.for-screen-readers, ol[tabindex]'))
    .map((element) => `Off the screen: ${element.textContent}`);
  return [...english, ...jutting];
}

/** All that is wrong with a page that is not in English, as it stands. */
export async function accessibilityProblems(page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE);
  return [...(await page.evaluate(violations, WCAG_2_2_AA)), ...(await page.evaluate(textAndWidthFaults))];
}
