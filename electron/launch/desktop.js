import { outputOf } from './programs.js';

/** Without one, Electron dies of a segmentation fault and says nothing useful. */
export const hasDisplay = () =>
  process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);

/** Debian's and Ubuntu's packages for what Electron links to. */
export const ELECTRON_LIBRARIES = ['libgtk-3-0', 'libnss3', 'libasound2', 'libgbm1', 'libxss1'];

/** @param {string} electron */
export function missingLibraries(electron) {
  const linked = (process.platform === 'linux' && outputOf('ldd', [electron])) || '';
  return linked.match(/\S+(?= => not found)/g) ?? [];
}
