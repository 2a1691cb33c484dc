#!/usr/bin/env node
// Otherwise graphql-js makes checks for developers at every value of a reply. It reads this as it loads.
process.env.NODE_ENV ??= 'production';
await import('../server/dist/cli/main.js');
