/** What an older browser gets from core-js. A browser that lacks any of them counts as older. */
export const POLYFILLED = [
  'AggregateError',
  'Array.prototype.at',
  'Array.prototype.findLast',
  'Array.prototype.findLastIndex',
  'Array.prototype.toReversed',
  'Array.prototype.toSorted',
  'Array.prototype.toSpliced',
  'Array.prototype.with',
  'Object.hasOwn',
  'Promise.any',
  'String.prototype.at',
  'String.prototype.replaceAll',
];

/** `Array.prototype.findLast` is in `core-js/modules/es.array.find-last.js`. */
export function coreJsModule(builtIn) {
  const name = builtIn
    .replace('String.prototype.at', 'String.atAlternative')
    .replace('.prototype', '')
    .replace(/(?<=[a-z])(?=[A-Z])/g, '-');
  return `core-js/modules/es.${name.toLowerCase()}.js`;
}
