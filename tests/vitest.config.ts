import { defineConfig } from 'vitest/config';
import './support/fixed-node.js';

export default defineConfig({
  test: {
    root: import.meta.dirname,
    include: ['{engine,server,node,static}/**/*.test.ts'],
    setupFiles: ['support/setup.ts'],
    // The server's tests spend most of their time waiting, and loading the server afresh for each file would double the rest.
    maxWorkers: 3,
    isolate: false,
    testTimeout: 30_000,
    hookTimeout: 30_000,
    reporters: ['dot', ['junit', { outputFile: '../test-results/node.xml' }]],
  },
});
