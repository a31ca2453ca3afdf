// Electron starts here. Only Electron can compile code for itself, so a launch leaves it for the next.
const { app } = require('electron');
const path = require('node:path');
const { openBundle } = require('./bundle');

const bundle = openBundle(path.join(__dirname, '..', 'out', 'main'), path.join(app.getPath('userData'), 'compiled'));
bundle.load('./main.cjs');

app.once('quit', () => {
  try {
    bundle.keepCode();
  } catch {
    // A full or read-only disk costs the next launch a few milliseconds.
  }
});
