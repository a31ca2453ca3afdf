import { fileURLToPath } from 'node:url';

export const PLUGIN_IN_CHECKOUT = fileURLToPath(new URL('../../../hermes-plugin', import.meta.url));

/** The plugin that tests install. Unit tests get a smaller copy, from `unbuilt-plugin.ts`. */
export const PLUGIN_SOURCE = process.env.UNBUILT_PLUGIN ?? PLUGIN_IN_CHECKOUT;

/** `npm test` sets it. The tests that need Python are skipped without it. */
export const PYTHON = process.env.TOOLBOARD_PYTHON;
