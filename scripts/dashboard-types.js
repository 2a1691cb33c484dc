// Writes the dashboard's typed operations from schema.graphql and dashboard/src/**/*.graphql.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { codegen } from '@graphql-codegen/core';
import * as documentNodes from '@graphql-codegen/typed-document-node';
import * as schemaTypes from '@graphql-codegen/typescript';
import * as operationTypes from '@graphql-codegen/typescript-operations';
import { buildASTSchema, concatAST, Kind, NoUnusedFragmentsRule } from 'graphql';
import { parse, Source, specifiedRules, validate } from 'graphql';

const root = fileURLToPath(new URL('..', import.meta.url));
const source = join(root, 'dashboard', 'src');
const read = (path) => parse(new Source(readFileSync(path, 'utf8'), path));

/** Leaves a file alone if it is right, as a test may be reading it. */
function update(path, text) {
  if (!existsSync(path) || readFileSync(path, 'utf8') !== text) writeFileSync(path, text);
}

const schema = read(join(root, 'schema.graphql'));
const documents = readdirSync(source, { recursive: true })
  .filter((path) => path.endsWith('.graphql'))
  .sort()
  .map((path) => ({ location: path, document: read(join(source, path)) }));

// A game's fragment `Game_Name` is spread into the shared fragment `Name`, so that no shared
// operation has to list the games.
const fragments = documents
  .flatMap(({ document }) => document.definitions)
  .filter(({ kind }) => kind === Kind.FRAGMENT_DEFINITION);
for (const { name } of fragments.filter(({ name }) => name.value.includes('_'))) {
  const sharedName = name.value.split('_').at(-1);
  const shared = fragments.find((fragment) => fragment.name.value === sharedName);
  if (!shared)
    throw new Error(`${name.value} adds to a fragment ${sharedName}, but there is none.`);
  shared.selectionSet.selections.push({ kind: Kind.FRAGMENT_SPREAD, name, directives: [] });
}

// Checked as one document, so that two files cannot use the same name. A fragment that no
// operation here uses is still of use as a type.
const everything = concatAST(documents.map(({ document }) => document));
const rules = specifiedRules.filter((rule) => rule !== NoUnusedFragmentsRule);
const errors = validate(buildASTSchema(schema), everything, rules);
if (errors.length > 0) {
  console.error(errors.map(String).join('\n\n'));
  process.exit(1);
}

const filename = join(source, 'generated', 'graphql.ts');
const code = await codegen({
  filename,
  schema,
  documents,
  skipDocumentsValidation: true,
  plugins: [{ schemaTypes: {} }, { operationTypes: {} }, { documentNodes: {} }],
  pluginMap: { schemaTypes, operationTypes, documentNodes },
  config: {
    strictScalars: true,
    scalars: { DateTime: 'string', Date: 'string' },
    enumsAsTypes: true,
    onlyOperationTypes: true,
    useTypeImports: true,
    skipTypename: true,
    avoidOptionals: { field: true },
  },
});

// Each document gets a module of its own, so that a page loads only those that it uses.
const folder = join(source, 'generated');
const DOCUMENT = /^export const (\w+) = (.*) as unknown as DocumentNode<(\w+), (\w+)>;$/gm;
const DOCUMENT_TYPE = /^import type .* as DocumentNode .*\n/m;
mkdirSync(join(folder, 'documents'), { recursive: true });
const written = new Set();
const [importOfType] = DOCUMENT_TYPE.exec(code);
const index = code.replace(DOCUMENT_TYPE, '').replace(DOCUMENT, (line, name, _ast, ...types) => {
  const ownTypes = types.slice(0, 2).filter((type) => type !== 'unknown');
  const imports = `${importOfType}import type { ${ownTypes.join(', ')} } from '../graphql.ts';`;
  written.add(`${name}.ts`);
  update(join(folder, 'documents', `${name}.ts`), `${imports}\n${line}\n`);
  return `export { ${name} } from './documents/${name}.ts';`;
});
update(filename, index);
update(join(folder, 'package.json'), '{ "type": "module", "sideEffects": false }\n');
for (const name of readdirSync(join(folder, 'documents')))
  if (!written.has(name)) rmSync(join(folder, 'documents', name));
