import { fileURLToPath } from 'node:url';

export const PLUGIN_SOURCE = fileURLToPath(new URL('../../../hermes-plugin', import.meta.url));

/** `npm test` sets it. The tests that need Python are skipped without it. */
export const PYTHON = process.env.TOOLBOARD_PYTHON;
