import { join } from 'node:path';
import { defineConfig } from 'vitest/config';
import '../support/fixed-node.js';

// The tests of several servers, and then those of one server again, this time on PostgreSQL.
export default defineConfig({
  test: {
    root: join(import.meta.dirname, '..'),
    include: ['{cluster,server}/*.test.ts'],
    exclude: ['server/{sqlite,cli,http,log,process,hosting}.test.ts'],
    globalSetup: ['cluster/setup.ts'],
    setupFiles: ['support/setup.ts'],
    maxWorkers: 3,
    isolate: false,
    testTimeout: 90_000,
    hookTimeout: 60_000,
  },
});
