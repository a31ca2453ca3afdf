// Bundles everything into out/, so that running needs no package but Electron.
import { buildPanel } from './build-panel.mjs';
import { forNode, forWindow } from './bundle.mjs';

await Promise.all([
  forNode('electron/main/main.ts', 'out/main'),
  forNode('electron/preload/preload.ts', 'out/preload'),
  forNode('electron/cli/main.ts', 'out/cli'),
  forWindow('renderer', 'out/renderer'),
  buildPanel(),
]);
