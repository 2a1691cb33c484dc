import { registerEnumType } from 'type-graphql';

type Descriptions = Record<string, { description: string }>;

const descriptions = new WeakMap<object, Descriptions>();

/** A GraphQL enum whose values are their own names, from a description of each. */
export function enumType<Value extends string>(
  name: string,
  description: string,
  values: Readonly<Record<Value, string>>,
): Readonly<Record<Value, Value>> {
  const [type, valuesConfig] = [{} as Record<Value, Value>, {}];
  descriptions.set(type, valuesConfig);
  registerEnumType(type, { name, description, valuesConfig });
  for (const [value, text] of Object.entries<string>(values)) addEnumValue(type, value, text);
  return type;
}

/** It works until the schema is built. */
export function addEnumValue(type: object, value: string, description: string): void {
  Object.assign(type, { [value]: value });
  Object.assign(descriptions.get(type) ?? {}, { [value]: { description } });
}
