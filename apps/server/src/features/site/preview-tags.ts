import type { Preview } from './preview-phrases';

const PICTURE = '/icons/512.png';
/** What a page that must load something first is titled meanwhile. */
const LOADING_TITLE = /…$/;
const ENTITIES: Readonly<Record<string, string>> = {
  '&amp;': '&',
  '&lt;': '<',
  '&gt;': '>',
  '&quot;': '"',
  '&#x27;': "'",
};

interface Site {
  readonly name: string;
  readonly origin: string;
}

/** An exported page's own title, less the site's name. Null if it says only that the page is loading. */
export function titleIn(page: string): string | null {
  const title = /<title>([^<]*) · [^<]*<\/title>/.exec(page)?.[1];
  return title && !LOADING_TITLE.test(title)
    ? title.replace(/&[#\w]+;/g, (entity) => ENTITIES[entity] ?? entity)
    : null;
}

/** It has no `og:url`, which a chat program might link to in place of an address that holds a table's key. */
export function withPreview(page: string, { title, description }: Preview, site: Site): string {
  const properties = {
    site_name: site.name,
    type: 'website',
    title: title ?? site.name,
    description,
    image: site.origin + PICTURE,
  };
  const tags = [
    ...Object.entries(properties).map(([name, value]) => `<meta property="og:${name}" content="${escape(value)}"/>`),
    '<meta name="twitter:card" content="summary"/>',
  ];
  // Functions, so that no `$` in a replacement is read as a pattern.
  return page
    .replace(/<title>.*?<\/title>/, () => `<title>${escape(title ? `${title} · ${site.name}` : site.name)}</title>`)
    .replace(/(?<=<meta name="description" content=")[^"]*/, () => escape(description))
    .replace('</head>', (end) => tags.join('') + end);
}

function escape(text: string): string {
  return text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
}
