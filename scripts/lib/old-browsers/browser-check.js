import { POLYFILLED } from './built-ins.js';

const TOO_OLD =
  '<div style="max-width:30em;margin:2em auto;padding:1em;font:20px/1.5 sans-serif">' +
  '<h1>This browser is too old</h1>' +
  '<p>Recall Night needs Chrome 79, Safari 15 (iOS 15) or Firefox 100, or a later one. ' +
  'Update this browser, or open the same address on another device.</p></div>';

/**
 * Runs before the app starts. It is ES3 and goes into the page as it stands, so that any browser
 * parses it. It tells versions by what they brought, as TVs name themselves in many ways.
 * `document.write` makes the page wait for the polyfills, and <plaintext>, which has no end tag,
 * keeps the rest of the page from starting.
 */
export function browserCheck({ styles, polyfills }) {
  const extras = `<link rel="stylesheet" href="${styles}"><script src="${polyfills}"><\\/script>`;
  return `(function () {
    function supports(css) { return window.CSS && CSS.supports && CSS.supports(css); }
    var isFirefox = supports('(-moz-appearance: none)');
    var isSafari = /^Apple/.test(navigator.vendor);
    var chromium79 = supports('(width: clamp(1px, 1px, 1px))');
    var firefox100 = window.AbortSignal && AbortSignal.timeout;
    var safari15 = supports('(aspect-ratio: 1)');
    if (!(isFirefox ? firefox100 : isSafari ? safari15 : chromium79)) {
      document.write('${TOO_OLD}<plaintext style="display:none">');
    } else if (!(supports('selector(:has(a))') && ${POLYFILLED.map((name) => `window.${name}`).join(' && ')})) {
      document.write('${extras}');
    }
  })();`.replace(/\n\s*/g, '');
}
