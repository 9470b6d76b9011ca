import { withPreview } from '../src/features/site/previews';

it('writes a preview into a page as text, whatever it holds', () => {
  const text = `</title>"'&$&$1`;
  const safe = '&#60;/title&#62;&#34;&#39;&#38;$&#38;$1';
  const page = '<head><title>Old</title><meta name="description" content="Old"/></head><svg><title>Art</title></svg>';
  expect(withPreview(page, { title: `T${text}`, description: `D${text}` })).toBe(
    `<head><title>T${safe}</title><meta name="description" content="D${safe}"/>` +
      '<meta property="og:site_name" content="Crumbtrail"/><meta property="og:type" content="website"/>' +
      `<meta property="og:title" content="T${safe}"/><meta property="og:description" content="D${safe}"/>` +
      '</head><svg><title>Art</title></svg>',
  );
});
