export * from '../../../client/src/index.ts';
export { refusalIn } from '../../../client/src/errors.ts';
export { newKey } from '../../../client/src/keys.ts';
