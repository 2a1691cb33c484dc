// The schema that the test servers run. Building another in Jest's sandbox takes seconds.
export const { schema } = await globalThis.importBuilt('schema.js');

/** The copy of graphql-js that made it, as no other accepts its types. */
export const graphql = globalThis.requireShared('graphql');
