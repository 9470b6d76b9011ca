import { titleIn, withPreview } from '../src/features/site/preview-tags';

it('writes a preview into a page as text, whatever it holds', () => {
  const text = `</title>"'&$&$1`;
  const safe = '&#60;/title&#62;&#34;&#39;&#38;$&#38;$1';
  const page = '<head><title>Old</title><meta name="description" content="Old"/></head><svg><title>Art</title></svg>';
  const site = { name: `N${text}`, origin: `O${text}` };
  expect(withPreview(page, { title: `T${text}`, description: `D${text}` }, site)).toBe(
    `<head><title>T${safe} · N${safe}</title><meta name="description" content="D${safe}"/>` +
      `<meta property="og:site_name" content="N${safe}"/><meta property="og:type" content="website"/>` +
      `<meta property="og:title" content="T${safe}"/><meta property="og:description" content="D${safe}"/>` +
      `<meta property="og:image" content="O${safe}/icons/512.png"/><meta name="twitter:card" content="summary"/>` +
      '</head><svg><title>Art</title></svg>',
  );
});

it('reads an exported page’s title, unless that is for the wait', () => {
  expect(titleIn('<title>Q&amp;A · Crumbtrail</title>')).toBe('Q&A');
  expect(titleIn('<title>Setting the table… · Crumbtrail</title>')).toBeNull();
});
