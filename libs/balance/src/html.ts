import { range, sum } from '@crumbtrail/engine';
import { STYLE } from './html-style';
import { figuresOf, leaningOf, type Length, type Report, type Section } from './report';

const MOST_COLUMNS = 40;
const LEANINGS = {
  [1]: { name: 'above', mark: '▲' },
  [0]: { name: 'level', mark: '' },
  [-1]: { name: 'below', mark: '▼' },
};

/** One page that runs no script and loads nothing. */
export function reportAsHtml({ title, method, length, sections, footnotes }: Report): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${escape(title)}</title>
<style>${STYLE}</style>
<header><p class="kicker">Crumbtrail balance report</p><h1>${escape(title)}</h1><p>${escape(method)}</p></header>
<main>
<section><h2>Match length</h2><p>${escape(length.summary)}</p>${histogram(length)}</section>
${sections.map(chart).join('\n')}
</main>
<footer>${footnotes.map((note) => `<p>${escape(note)}</p>`).join('')}</footer>
</html>
`;
}

function histogram({ counts, shortest, unit }: Length): string {
  const step = Math.ceil(counts.length / MOST_COLUMNS);
  const heights = range(Math.ceil(counts.length / step)).map((at) => sum(counts.slice(at * step, (at + 1) * step)));
  const labelEvery = Math.ceil(heights.length / 8);
  const columns = heights.map((matches, at) => {
    const from = shortest + at * step;
    const span = step === 1 ? `${from}` : `${from} to ${from + step - 1}`;
    const label = at % labelEvery === 0 ? `<span>${from}</span>` : '';
    const height = percent(matches / Math.max(...heights));
    return `<div style="height:${height}" title="${span} ${escape(unit)}: ${matches}">${label}</div>`;
  });
  const caption = `Matches by their number of ${escape(unit)}`;
  return `<figure><div class="columns" aria-hidden="true">${columns.join('')}</div><figcaption>${caption}</figcaption></figure>`;
}

/** A table whose middle column is the chart: a bar from zero, a whisker for the interval, and a line at an even chance. */
function chart(section: Section): string {
  const least = Math.min(0, ...section.rows.map(({ estimate }) => estimate.low));
  const most = Math.max(0, ...section.rows.map(({ estimate }) => estimate.high));
  const scale = most - least || 1;
  const stretch = (name: string, from: number, to: number): string =>
    `<i class="${name}" style="left:${percent((from - least) / scale)};width:${percent((to - from) / scale)}"></i>`;

  const rows = section.rows.map((row) => {
    const { value, low, high } = row.estimate;
    const { name, mark } = LEANINGS[leaningOf(section, row)];
    const figures = figuresOf(section, row);
    const plot = [
      stretch('bar', Math.min(0, value), Math.max(0, value)),
      section.even === null ? '' : stretch('even', section.even, section.even),
      stretch('whisker', low, high),
    ];
    return (
      `<tr class="${name}"><th scope="row">${escape(row.label)}</th><td class="plot"><div>${plot.join('')}</div></td>` +
      `<td class="figure"><b>${mark} ${figures.value}</b> <small>${figures.interval}</small></td></tr>`
    );
  });
  const key = section.kind === 'share' && section.even !== null ? ' The dashed line is an even chance.' : '';
  return `<section class="${section.kind}"><h2>${escape(section.title)}</h2><p>${escape(section.meaning)}${key}</p><table>${rows.join('\n')}</table></section>`;
}

function percent(share: number): string {
  return `${(100 * share).toFixed(2)}%`;
}

function escape(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
