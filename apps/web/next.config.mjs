import { fileURLToPath } from 'node:url';

// Set by `npm run dev`, when Next serves the pages itself and passes the API on to the server.
const devServer = process.env.CRUMBTRAIL_DEV_SERVER;

const whileDeveloping = {
  allowedDevOrigins: ['127.0.0.1'],
  rewrites: () => [
    { source: '/api/:path*', destination: `${devServer}/api/:path*` },
    { source: '/:page(table|tournament|league|screen|replay|players)/:id', destination: '/:page' },
  ],
};

const forExport = {
  output: 'export',
  trailingSlash: true,
  turbopack: {
    // Written by tools/slim-zod.mjs.
    resolveAlias: { 'zod/mini': './dist/zod.mjs' },
    rules: {
      '*.js': {
        condition: { all: ['browser', { path: /node_modules\/next\/dist\/(client|shared|lib)\// }] },
        loaders: [fileURLToPath(new URL('../../tools/next-esm-loader.mjs', import.meta.url))],
      },
    },
  },
};

export default {
  ...(devServer ? whileDeveloping : forExport),
  // Links keep the addresses that they are given, so `/table/ID` gains no slash.
  skipTrailingSlashRedirect: true,
  devIndicators: false,
  // Or `next dev` writes files of its own into the project.
  agentRules: false,
  experimental: {
    agentUpgrade: false,
    turbopackCjsTreeShaking: true,
    turbopackCjsScopeHoisting: true,
    // A few large files compress better than many small ones.
    turbopackChunking: { minChunkSize: 100_000 },
  },
  // `npm run typecheck` checks them, and a visitor waiting for `npm start` need not.
  typescript: { ignoreBuildErrors: true },
};
