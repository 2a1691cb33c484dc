import { getNamedType, isLeafType } from 'graphql';
import { schema } from '../../../server/src/schema.ts';
import { mutate } from '../../support/leagues.ts';

/** Runs one mutation, and takes the types of its arguments from the schema. */
export function send(client, name, args = {}, selection = '{ __typename }') {
  const field = schema.getMutationType().getFields()[name];
  const declared = Object.entries(args).map(([arg, value]) => [
    `${arg}: ${field.args.find((each) => each.name === arg).type}`,
    value,
  ]);
  const selected = isLeafType(getNamedType(field.type)) ? '' : selection;
  if (declared.length > 0) return mutate(client, name, Object.fromEntries(declared), selected);
  return client.request(`mutation { reply: ${name} ${selected} }`).then(({ reply }) => reply);
}
