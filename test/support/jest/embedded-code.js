import { readFileSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';

/**
 * While a WebAssembly module is held, V8 gives its compiled code to every thread that loads the same
 * bytes. Otherwise each start of the embedded database in this process would compile Postgres again.
 */
export function keepEmbeddedCompiled() {
  // As `db/embedded/supervisor.ts` sets them, so that the code is what a server runs.
  setFlagsFromString('--no-wasm-dynamic-tiering');
  setFlagsFromString('--no-wasm-tier-up');
  const file = new URL(
    '../../../node_modules/@electric-sql/pglite/dist/pglite.wasm',
    import.meta.url,
  );
  globalThis.embeddedCode = new WebAssembly.Module(readFileSync(file));
}
