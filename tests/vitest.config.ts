import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    root: import.meta.dirname,
    include: ['{engine,server,node}/**/*.test.ts'],
    setupFiles: ['support/seed.ts'],
    testTimeout: 30_000,
    hookTimeout: 30_000,
  },
});
