import { defineConfig } from 'vitest/config';

/** Tests that mock a module, change the process or use the renderer's stores get a process for each file. */
const IN_OWN_PROCESS = [
  '{renderer,scripts,electron/launch,electron/main}/**/*.test.{ts,tsx}',
  'electron/cli/language.test.ts',
  'electron/host/{windows,hermes/ask,surroundings/lookup,surroundings/probe}.test.ts',
];

export default defineConfig({
  test: {
    testTimeout: 120_000,
    hookTimeout: 120_000,
    globalSetup: 'electron/host/testing/unbuilt-plugin.ts',
    // The default keeps a core free, which is half of a small machine.
    maxWorkers: '100%',
    // The laws make much short-lived garbage, which a larger young heap collects less often.
    execArgv: ['--max-semi-space-size=64', '--min-semi-space-size=64'],
    projects: [
      { extends: true, test: { name: 'isolated', include: IN_OWN_PROCESS } },
      // Loading the board anew for each of these files would take a third of the whole run.
      {
        extends: true,
        test: { name: 'board', include: ['{shared,electron}/**/*.test.ts'], exclude: IN_OWN_PROCESS, isolate: false },
      },
    ],
  },
});
