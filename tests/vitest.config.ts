import { defineConfig } from 'vitest/config';
import './support/fixed-node.js';

/** These start a process for every case, wait out real time, or read the whole source. `.ci/run` runs them. */
const SLOW = ['server/{backup,cli,club-kills,hosting,idle,operator,process}.test.ts', 'static/*.test.ts'];

export default defineConfig({
  test: {
    root: import.meta.dirname,
    projects: [
      { extends: true, test: { name: 'quick', include: ['{engine,server,node}/**/*.test.ts'], exclude: SLOW } },
      { extends: true, test: { name: 'slow', include: SLOW } },
    ],
    setupFiles: ['support/setup.ts'],
    // The server's tests spend most of their time waiting, and loading the server afresh for each file would double the rest.
    maxWorkers: 3,
    isolate: false,
    testTimeout: 30_000,
    hookTimeout: 30_000,
    reporters: [
      'dot',
      ['junit', { outputFile: `../test-results/${process.argv.includes('slow') ? 'slow' : 'node'}.xml` }],
    ],
  },
});
