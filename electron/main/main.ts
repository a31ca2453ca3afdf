import { app, dialog, Menu } from 'electron';
import type { Failure } from '../../shared/host/host';
import { readCatalogFile } from '../catalog-file';
import { locate } from '../host/locate';
import type { Launch } from './application';
import { parseFlags } from './flags';
import { claimConfig } from './instance';
import { registerScheme } from './page';
import { lockDown } from './security';
import { openMemory } from './stored';
import { createWindow } from './window';

const BAD_USAGE = 2;

async function readLaunch(args: readonly string[]): Promise<Launch | Failure> {
  const parsed = parseFlags(args);
  if (parsed.kind === 'failed') return parsed;
  const { flags } = parsed;
  const location = locate(flags);
  if (location.kind === 'failed') return location;
  const file = flags.catalog === undefined ? undefined : await readCatalogFile(flags.catalog);
  if (file?.kind === 'failed') return file;
  return { kind: 'launch', flags, location, catalog: file?.catalog };
}

async function main(args: readonly string[]): Promise<void> {
  const launch = await readLaunch(args);
  await app.whenReady();
  if (launch.kind === 'launch' && claimConfig(launch.location.configPath)) {
    const memory = openMemory(app.getPath('userData'));
    const window = createWindow(memory);
    // The rest of the code takes 60 ms to load, so it is imported only now, while the page's process is starting.
    await (await import('./application')).startApplication(launch, window, memory);
    return;
  }
  const { loadLanguage, word } = await import('./wording');
  await loadLanguage();
  if (launch.kind === 'failed') {
    console.error(word(launch.message));
    // Without arguments the app was probably started by a double click, and there is no terminal to show the error in.
    if (args.length === 0) dialog.showErrorBox(app.name, word(launch.message));
    app.exit(BAD_USAGE);
  } else {
    console.error(word({ id: 'shell.alreadyOpen', values: { path: launch.location.configPath } }));
    app.quit();
  }
}

lockDown();
registerScheme();
// This keeps Electron from building its default menu, which ours would replace anyway.
Menu.setApplicationMenu(null);
void main(process.argv.slice(1));
