import { readFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { parse } from 'acorn';
import { POLYFILLED } from '../../scripts/lib/old-browsers/built-ins.js';
import { lowerStyles } from '../../scripts/lib/old-browsers/styles.js';
import { filesUnder, ROOT } from '../../scripts/lib/steps.js';
import { missingFromScript } from '../support/targets/scripts.ts';
import { missingFromStyles } from '../support/targets/styles.ts';

/** Add a name only when you have read every use of it in the build. */
const SAFE_IN_SCRIPTS = [
  // We look for these before we use them.
  ...['Navigator.prototype.wakeLock', 'Navigator.prototype.userActivation'],
  ...['Navigator.prototype.vibrate', '.vibrate()', 'Intl.supportedValuesOf', 'Intl.DisplayNames'],
  ...['Document.prototype.fullscreenEnabled', 'Document.prototype.fullscreenElement'],
  ...['Document.prototype.exitFullscreen', '.exitFullscreen()', '.requestFullscreen()'],
  // So do Next, React and the other packages, or they catch the error.
  ...['reportError', 'setImmediate', 'navigation', 'URL.canParse', 'SuppressedError'],
  ...['Navigator.prototype.connection', 'Navigator.prototype.userAgentData', 'ClipboardItem'],
  ...['OffscreenCanvas', 'Error.captureStackTrace', '.checkVisibility()'],
  ...['.startViewTransition()', '.getAnimations()'],
  // It runs only where flex boxes have no gap, which is in Chromium.
  '.computedStyleMap()',
  // Methods of the SDK, Chart.js and Luxon that share a name with a built-in.
  ...['.drop()', '.take()', '.resize()', '.union()', '.intersection()'],
];

/** A page without these looks a little plainer, and works the same. */
const ORNAMENTS = new RegExp(
  `^(${[
    ...['-webkit-tap-highlight-color', '::selection', 'accent-color', 'appearance: auto'],
    ...['color-scheme', 'cursor: .*', 'font-family: ui-monospace', 'overflow-x: clip', 'resize'],
    ...['scroll-behavior', 'scrollbar-width', 'text-decoration-thickness', 'text-underline-offset'],
    ...['text-wrap', '@page', 'page', 'print-color-adjust.*'],
  ].join('|')})$`,
);

const built = filesUnder('dashboard/out', new Set());
const read = (file) => readFileSync(ROOT + file, 'utf8');
const pages = built.filter((file) => file.endsWith('.html')).map(read);
const inlineScripts = (html) =>
  [...html.matchAll(/<script[^>]*>(.*?)<\/script>/gs)].map(([, code]) => code).filter(Boolean);
const isBrowserCheck = (code) => code.includes('This browser is too old');

describe('the built dashboard, in the oldest browsers that it supports', () => {
  test('has no syntax or built-in that they lack, but for those polyfilled or known to be safe', () => {
    // No supported browser runs a `noModule` script.
    const [, neverRun] = /src="([^"]+)" noModule/.exec(pages[0]);
    const files = built.filter((file) => file.endsWith('.js') && !file.endsWith(neverRun));
    const scripts = [
      ...files.map((file) => [file, read(file)]),
      // The check of the browser looks for new things on purpose.
      ...pages
        .flatMap(inlineScripts)
        .filter((code) => !isBrowserCheck(code))
        .map((code) => [code.slice(0, 60), code]),
    ];
    const methods = POLYFILLED.map((path) => path.replace(/.*\.prototype(.*)/, '$1()'));
    const allowed = new Set([...POLYFILLED, ...methods, ...SAFE_IN_SCRIPTS]);
    const uses = scripts.flatMap(([where, code]) =>
      missingFromScript(code).map((feature) => ({ feature, where })),
    );
    expect(uses.map(({ feature }) => feature)).toContain('.findLast()');
    expect(uses.filter(({ feature }) => !allowed.has(feature))).toEqual([]);
  });

  test('has no style that they lack, but for ornaments and printed cards', () => {
    const css = read(built.find((file) => /old-browsers.*\.css$/.test(file)));
    const [, printedCards] = /(\.[\w-]+_)printPage/.exec(css);
    const missing = missingFromStyles(css).filter(
      ({ feature, where }) => !ORNAMENTS.test(feature) && !where.startsWith(printedCards),
    );
    expect(missing).toEqual([]);
  });

  test('checks the browser on every page, in a script that any browser parses', () => {
    expect(pages.length).toBeGreaterThan(20);
    for (const html of pages) {
      const checks = inlineScripts(html.split('</head>')[0]).filter(isBrowserCheck);
      expect(checks).toHaveLength(1);
      parse(checks[0], { ecmaVersion: 3 });
    }
  });
});

describe('those checks', () => {
  test.each([
    ['a?.b', '?.'],
    ['a ?? b', '??'],
    ['a ||= b', '||='],
    ['class A { static {} }', 'static {}'],
    ['class A { #b() {} }', '#method()'],
    ['/(?<=a)b/', '/(?<=)/'],
    ['new RegExp("(?<!a)b")', '/(?<=)/'],
    ['structuredClone(a)', 'structuredClone'],
    ['new window.BroadcastChannel("a")', 'BroadcastChannel'],
    ['Object.groupBy(a, b)', 'Object.groupBy'],
    ['AbortSignal.timeout(1)', 'AbortSignal.timeout'],
    ['new Intl.Segmenter()', 'Intl.Segmenter'],
    ['crypto.randomUUID()', 'Crypto.prototype.randomUUID'],
    ['a.isSubsetOf(b)', '.isSubsetOf()'],
    ['a.requestSubmit()', '.requestSubmit()'],
    ['a.values().map(b)', 'Iterator.prototype.map'],
  ])('find %s', (code, feature) => expect(missingFromScript(code)).toContain(feature));

  test('refuse syntax that is newer than they know', () => {
    expect(() => missingFromScript('/[a--b]/v')).toThrow('Invalid regular expression flag');
  });

  const featuresIn = (css) => missingFromStyles(css).map(({ feature }) => feature);

  test.each([
    ['@layer a { b { top: 0 } }', '@layer'],
    ['a { height: 1dvh }', 'dvh'],
    ['a:has(b) { top: 0 }', ':has'],
    [':is(a, b) i { top: 0 }', ':is'],
    ['a:focus-visible { top: 0 }', ':focus-visible'],
    ['a { inset: 0 }', 'inset'],
    ['a { padding-inline: var(--b) }', 'padding-inline'],
    ['a { rotate: 1deg }', 'rotate'],
    ['a { overflow-wrap: anywhere }', 'overflow-wrap: anywhere'],
  ])('find %s, until the build has rewritten it', async (css, feature) => {
    expect(featuresIn(css)).toEqual([feature]);
    expect(featuresIn(await lowerStyles(css))).toEqual([]);
  });

  test.each([
    [':where(a) { top: 0 }', ':where'],
    ['a { aspect-ratio: 1 }', 'aspect-ratio'],
    ['a { --b: color-mix(in srgb, red, blue) }', 'color-mix()'],
    ['@container (width: 1px) { a { top: 0 } }', '@container'],
    ['a { top: 1cqw }', 'cqw'],
    ['a { grid-template-rows: subgrid }', 'grid-template-rows: subgrid'],
    ['a { height: calc(1dvh - var(--b)) }', 'dvh'],
  ])('find %s, which the build cannot rewrite', async (css, feature) => {
    expect(featuresIn(await lowerStyles(css))).toEqual([feature]);
  });
});
