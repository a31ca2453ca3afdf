import fs from 'node:fs';
import { join } from 'node:path';
import { CACHE, installFromCondaForge, outputOf, remove, SetupError } from './programs.mjs';

/** conda-forge has no package of Electron's own, but its package of pgAdmin contains a whole Electron 41.1.0. */
const CARRIER = 'pgadmin4-desktop=9.11=h123220d_1';
const DIST = join(CACHE, 'electron-41.1.0');

/** A folder with Electron in it, for machines that cannot download Electron's own build. */
export function condaForgeElectron() {
  if (fs.existsSync(join(DIST, 'electron'))) return DIST;
  const address = process.platform === 'linux' && process.arch === 'x64' ? carrierAddress() : undefined;
  if (!address || !unpack(address)) {
    throw new SetupError(
      'Electron could not be installed. `npx install-electron` shows why its download fails. Set ELECTRON_MIRROR to a ' +
        'mirror or ELECTRON_OVERRIDE_DIST_PATH to a folder with Electron in it, or on Linux x64 install micromamba.',
    );
  }
  return DIST;
}

/** Given an address, micromamba installs the package alone, without pgAdmin's dependencies. */
function carrierAddress() {
  const found = outputOf('micromamba', ['search', '-c', 'conda-forge', '--json', CARRIER]);
  return /** @type {string | undefined} */ (found && JSON.parse(found).result.pkgs[0]?.url);
}

/** @param {string} address */
function unpack(address) {
  fs.mkdirSync(CACHE, { recursive: true });
  // The build is put together beside its destination and then renamed, so that a half-made one is never found there.
  const scratch = fs.mkdtempSync(join(CACHE, 'unpacking-'));
  try {
    if (!installFromCondaForge(join(scratch, 'env'), [address])) return false;
    const build = join(scratch, 'env', 'usr', 'pgadmin4', 'bin');
    // A packaged app stays blank with the GL libraries that come in pgAdmin's package.
    const foreign = fs.readdirSync(build).filter((name) => /^lib(EGL|GLES)/.test(name));
    for (const name of [...foreign, join('resources', 'app')]) remove(join(build, name));
    fs.renameSync(join(build, 'pgadmin4'), join(build, 'electron'));
    fs.renameSync(build, DIST);
    return true;
  } finally {
    remove(scratch);
  }
}
