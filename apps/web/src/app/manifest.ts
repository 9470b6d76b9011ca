import type { MetadataRoute } from 'next';

export const dynamic = 'force-static';

const NIGHT = '#170b1c';

/** There is no service worker: play needs the server anyway, and so no page can outlive an upgrade in a cache. */
export default function manifest(): MetadataRoute.Manifest {
  return {
    id: '/',
    name: 'Crumbtrail',
    short_name: 'Crumbtrail',
    start_url: '/',
    display: 'standalone',
    background_color: NIGHT,
    theme_color: NIGHT,
    categories: ['games'],
    icons: [192, 512].flatMap((size) =>
      (['any', 'maskable'] as const).map((purpose) => ({
        src: `/icons/${size}.png`,
        sizes: `${size}x${size}`,
        type: 'image/png',
        purpose,
      })),
    ),
  };
}
