// A bare Electron window, so that the panel's tests need no other browser.
const { app, BrowserWindow } = require('electron');

void app.whenReady().then(() => new BrowserWindow({ width: 1400, height: 860 }).loadURL('about:blank'));
