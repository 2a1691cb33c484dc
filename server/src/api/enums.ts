import { registerEnumType } from 'type-graphql';

/** A GraphQL enum whose values are their own names, from a description of each. */
export function enumType<Value extends string>(
  name: string,
  description: string,
  values: Readonly<Record<Value, string>>,
): Readonly<Record<Value, Value>> {
  const entries = Object.entries<string>(values);
  const type = Object.fromEntries(entries.map(([value]) => [value, value]));
  const valuesConfig = Object.fromEntries(
    entries.map(([value, text]) => [value, { description: text }]),
  );
  registerEnumType(type, { name, description, valuesConfig });
  return type as Record<Value, Value>;
}
