// Each engine runs under Debian's `xvfb`, and needs:
// - WebKit: Debian's `webkit2gtk-driver`. `REQUIRE_WEBKIT=1` bars a skip.
// - Firefox 100: conda-forge's `firefox=100` and `geckodriver=0.30`, Debian's `libdbus-glib-1-2`,
//   and `FIREFOX_DIR` set to the environment's `bin`.
// - Chromium 87: Debian 12's `qmlscene`, `qml-module-qtwebengine` and `qml-module-qtquick-window2`,
//   and `QMLSCENE_PATH=/usr/lib/qt5/bin/qmlscene`.
import { findProgram } from '../support/chromium.js';
import { startQtWebEngine } from '../support/devices/devtools.ts';
import { testAnEvening } from '../support/devices/evening.ts';
import { startWebDriver } from '../support/devices/webdriver.ts';
import { useServer } from '../support/server.ts';
import { onlyIf } from '../support/skip.ts';

const { FIREFOX_DIR, QMLSCENE_PATH, REQUIRE_WEBKIT } = process.env;
const hasWebKit = findProgram(['WebKitWebDriver']) && findProgram(['Xvfb']);

onlyIf(
  hasWebKit || REQUIRE_WEBKIT === '1',
  'No WebKit was found. Install webkit2gtk-driver and xvfb.',
).describe('WebKit', () => {
  const webKit = {
    command: ['WebKitWebDriver'],
    capabilities: {},
  };
  testAnEvening(useServer(), 'webkit', (size) => startWebDriver(webKit, size));
});

onlyIf(FIREFOX_DIR, 'Set FIREFOX_DIR to play in Firefox.').describe('Firefox', () => {
  const firefox = {
    command: [`${FIREFOX_DIR}/geckodriver`],
    capabilities: { 'moz:firefoxOptions': { binary: `${FIREFOX_DIR}/FirefoxApp/firefox` } },
  };
  testAnEvening(useServer(), 'firefox', (size) => startWebDriver(firefox, size));
});

onlyIf(QMLSCENE_PATH, 'Set QMLSCENE_PATH to play in Qt’s Chromium.').describe(
  'Qt’s Chromium',
  () => {
    testAnEvening(useServer(), 'qt', (size) => startQtWebEngine(QMLSCENE_PATH, size));
  },
);
