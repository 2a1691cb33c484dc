// An entry point of its own, so that a program that only plays loads none of it.
export type { Include, With } from './include.ts';
export * from './schema.ts';
