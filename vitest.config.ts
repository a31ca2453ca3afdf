import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{shared,electron,renderer,scripts}/**/*.test.{ts,tsx}'],
    testTimeout: 120_000,
    // The default keeps a core free, which is half of a small machine.
    maxWorkers: '100%',
  },
});
