import fc from 'fast-check';

// Property tests try the same cases on every run. Set TEST_SEED to explore others.
fc.configureGlobal({ seed: Number(process.env.TEST_SEED ?? 81) });
