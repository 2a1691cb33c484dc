import { GraphQLScalarType } from 'graphql';
import { GraphQLDate, GraphQLDateTime } from 'graphql-scalars';

/** Takes a Date or milliseconds on the way out, and gives a Date on the way in. */
export const DateTimeScalar = new GraphQLScalarType({
  ...GraphQLDateTime.toConfig(),
  description: 'An instant as in RFC 3339, with an offset, such as 2027-03-31T19:30:00Z.',
  serialize: (value) => new Date(value as Date | number).toISOString(),
});

/** Takes a Date or "2027-03-31" on the way out, and gives a Date at midnight UTC on the way in. */
export const DateScalar = new GraphQLScalarType({
  ...GraphQLDate.toConfig(),
  description: 'A calendar day, such as 2027-03-31.',
});
