import { join } from 'node:path';
import { build } from 'vite';

/** desktop.ts, the stand-in for Hermes Desktop's page, as one script. */
export async function hostScript() {
  const entry = join(import.meta.dirname, 'desktop.ts');
  const result = await build({
    configFile: false,
    logLevel: 'error',
    define: { 'process.env.NODE_ENV': '"production"' },
    build: { write: false, minify: false, lib: { entry, formats: ['iife'], name: 'host' } },
  });
  return [result].flat().flatMap((each) => ('output' in each ? each.output[0].code : []))[0] ?? '';
}
