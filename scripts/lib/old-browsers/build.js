// Adds to the exported dashboard a stylesheet and a script that only older browsers fetch.
import { build } from 'esbuild';
import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { filesUnder, ROOT } from '../steps.js';
import { coreJsModule, POLYFILLED } from './built-ins.js';
import { browserCheck } from './browser-check.js';
import { attributesInHas, lowerStyles } from './styles.js';

const OUT = 'dashboard/out';
/** Beside Next's own stylesheets, so that their relative addresses hold. */
const FOLDER = '/_next/static/old-browsers';

const read = (file) => readFileSync(join(ROOT, file), 'utf8');
const exported = (ending) => filesUnder(OUT, new Set()).filter((file) => file.endsWith(ending));

function publish(content, extension) {
  const hash = createHash('sha256').update(content).digest('hex').slice(0, 12);
  const path = `${FOLDER}/${hash}.${extension}`;
  mkdirSync(join(ROOT, OUT, FOLDER), { recursive: true });
  writeFileSync(join(ROOT, OUT, path), content);
  return path;
}

/** Every page's styles in one, as layers can be flattened only when all are known. */
function allStyles() {
  const declaresLayers = (css) => Number(css.includes('@layer base'));
  return exported('.css')
    .map(read)
    .sort((one, other) => declaresLayers(other) - declaresLayers(one))
    .join('\n');
}

async function bundlePolyfills(css) {
  const modules = [...POLYFILLED.map(coreJsModule), './dashboard/src/old-browsers/polyfills.ts'];
  const { outputFiles } = await build({
    stdin: { contents: modules.map((name) => `import '${name}';`).join(''), resolveDir: ROOT },
    define: { ATTRIBUTES_IN_HAS: JSON.stringify(attributesInHas(css)) },
    bundle: true,
    minify: true,
    target: 'es2019',
    write: false,
  });
  return outputFiles[0].text;
}

export async function supportOldBrowsers() {
  const css = allStyles();
  const script = browserCheck({
    styles: publish(await lowerStyles(css), 'css'),
    polyfills: publish(await bundlePolyfills(css), 'js'),
  });
  for (const page of exported('.html')) {
    // Last in the head, or React would take it for a script of its own. The app starts in the body.
    const html = read(page).replace('</head>', (end) => `<script>${script}</script>${end}`);
    writeFileSync(join(ROOT, page), html);
  }
}
