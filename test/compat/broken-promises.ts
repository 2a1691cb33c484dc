import {
  findBreakingChanges,
  findDangerousChanges,
  isInputObjectType,
  astFromValue,
  print,
} from 'graphql';

function defaultsOf(schema) {
  const defaults = new Map();
  const note = (name, { defaultValue, type }) => {
    if (defaultValue !== undefined) defaults.set(name, print(astFromValue(defaultValue, type)));
  };
  for (const type of Object.values(schema.getTypeMap()).filter(isInputObjectType)) {
    for (const field of Object.values(type.getFields())) note(`${type.name}.${field.name}`, field);
  }
  return defaults;
}

/** What a client of the old schema would miss in the new: anything breaking, or another default. */
export function brokenPromises(old, current) {
  const now = defaultsOf(current);
  return [
    ...findBreakingChanges(old, current).map(({ description }) => description),
    ...findDangerousChanges(old, current)
      .filter(({ type }) => type === 'ARG_DEFAULT_VALUE_CHANGE')
      .map(({ description }) => description),
    // graphql-js does not compare the defaults of input fields.
    ...[...defaultsOf(old)]
      .filter(([name, value]) => now.get(name) !== value)
      .map(([name, value]) => `${name} has changed its default from ${value} to ${now.get(name)}.`),
  ];
}
