import { figuresOf, leaningOf, type Report, type Section } from './report';

const LINE = /\S.{0,98}(?=\s|$)|\S+/g;

export function reportAsText({ title, method, length, sections, footnotes }: Report): string {
  const blocks = [
    [title, method],
    ['MATCH LENGTH', ...wrapped(length.summary)],
    ...sections.map((section) => [section.title.toUpperCase(), ...wrapped(section.meaning), ...rowsOf(section)]),
    footnotes.flatMap(wrapped),
  ];
  // A name from a file could hold a terminal's control codes.
  return `${blocks.map((lines) => lines.map((line) => line.replace(/\p{Cc}/gu, ' ')).join('\n')).join('\n\n')}\n`;
}

function wrapped(text: string): string[] {
  return text.match(LINE) ?? [];
}

function rowsOf(section: Section): string[] {
  const width = Math.max(...section.rows.map(({ label }) => label.length));
  return section.rows.map((row) => {
    const { value, interval } = figuresOf(section, row);
    const mark = leaningOf(section, row) === 0 ? '' : ' *';
    return `  ${row.label.padEnd(width)}  ${value.padStart(6)}  (${interval})${mark}`;
  });
}
