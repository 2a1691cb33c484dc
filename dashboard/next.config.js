import { fileURLToPath } from 'node:url';

/** `npm run dev` names a server, to which Next then passes on the API. */
const server = process.env.DEV_SERVER_URL;
const development = {
  skipTrailingSlashRedirect: true,
  rewrites: () =>
    ['/graphql', '/backup'].map((path) => ({ source: path, destination: server + path })),
};

/** @type {import('next').NextConfig} */
export default {
  ...(server ? development : { output: 'export' }),
  trailingSlash: true,
  agentRules: false,
  // `npm run typecheck` does this, so that a first `npm start` need not wait for it.
  typescript: { ignoreBuildErrors: true },
  // The SDK's source and node_modules lie above this folder.
  turbopack: { root: fileURLToPath(new URL('..', import.meta.url)) },
  experimental: {
    // The build asks no other host for anything.
    agentUpgrade: false,
    turbopackSourceMaps: false,
    cpus: 1,
    // Older browsers get a stylesheet of their own, from scripts/lib/old-browsers/.
    lightningCssFeatures: { exclude: ['logical-properties', 'is-selector'] },
  },
};
