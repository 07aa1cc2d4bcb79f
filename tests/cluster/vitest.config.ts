import { join } from 'node:path';
import { defineConfig } from 'vitest/config';

// The tests of several servers, and then those of one server again, this time on PostgreSQL.
export default defineConfig({
  test: {
    root: join(import.meta.dirname, '..'),
    include: ['{cluster,server}/*.test.ts'],
    exclude: ['server/{sqlite,cli,http,log,frame,process,hosting}.test.ts'],
    globalSetup: ['cluster/setup.ts'],
    setupFiles: ['support/seed.ts'],
    testTimeout: 90_000,
    hookTimeout: 60_000,
  },
});
