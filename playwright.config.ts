import { defineConfig } from '@playwright/test';

const PACKAGES = '**/{npm,package}.spec.ts';

export default defineConfig({
  testDir: 'e2e',
  projects: [
    { name: 'packages', testMatch: PACKAGES },
    { name: 'windows', testMatch: '**/*.spec.ts', testIgnore: PACKAGES },
  ],
  // Windows on one display take the keyboard's focus from each other.
  workers: 1,
  timeout: 60_000,
  expect: { timeout: 15_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
});
