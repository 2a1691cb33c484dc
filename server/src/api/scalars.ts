import { GraphQLError, GraphQLScalarType, type GraphQLScalarTypeConfig } from 'graphql';
import { GraphQLDate, GraphQLDateTime } from 'graphql-scalars';

/** PostgreSQL has no year 0, and RFC 3339 has no way to write the year 10000. */
function checkYear(date: Date): Date {
  const year = date.getUTCFullYear();
  if (year >= 1 && year <= 9999) return date;
  throw new GraphQLError('A date must lie in the years 1 to 9999.');
}

function withYearChecked(
  scalar: GraphQLScalarType<Date, unknown>,
): GraphQLScalarTypeConfig<Date, unknown> {
  return {
    ...scalar.toConfig(),
    parseValue: (value) => checkYear(scalar.parseValue(value)),
    parseLiteral: (node) => checkYear(scalar.parseLiteral(node)),
  };
}

let lastWritten = { time: NaN, text: '' };

/** Every viewer of a move is sent the same deadline, and writing one is slow. */
function writeInstant(value: Date | number): string {
  const time = typeof value === 'number' ? value : new Date(value).getTime();
  if (time !== lastWritten.time) lastWritten = { time, text: new Date(time).toISOString() };
  return lastWritten.text;
}

/** Takes a Date or milliseconds on the way out, and gives a Date on the way in. */
export const DateTimeScalar = new GraphQLScalarType({
  ...withYearChecked(GraphQLDateTime),
  description: 'An instant as in RFC 3339, with an offset, such as 2027-03-31T19:30:00Z.',
  serialize: (value) => writeInstant(value as Date | number),
});

/** Takes a Date or "2027-03-31" on the way out, and gives a Date at midnight UTC on the way in. */
export const DateScalar = new GraphQLScalarType({
  ...withYearChecked(GraphQLDate),
  description: 'A calendar day, such as 2027-03-31.',
});
