import { graphql } from '../../support/built-schema.ts';

const { getNullableType, isEnumType, isInputObjectType, isListType, isNonNullType } = graphql;

const ODD_TEXTS = [
  ...['', ' ', '\0', 'a\0b', '\ud800', 'x\udc00', '\n', '\u202e', '\u200b', '\ufeff', '\u0301'],
  ...['%', '_', '\\', "'; DROP TABLE games; --", '"', '$1', '{}', '=1+1', '<b>', '../..', '('],
  ...['__proto__', 'constructor', 'toString', 'null', 'NaN', '-1', 'İß', '\ufdfa'.repeat(30)],
  ...['👩‍👩‍👧'.repeat(20), 'x'.repeat(501), 'MDow', 'OTk5OTk5OTk5OTk5OTphYg', 'LTk5OTk5OTk5OTk5OTk6YQ'],
  // Too long for an index, however well it is compressed.
  Array.from({ length: 4000 }, (_, i) => String.fromCodePoint(0x4e00 + ((i * i) % 20_000))).join(
    '',
  ),
];

const ODD = {
  Int: [0, -1, 13, 55, 101, 501, 32_768, 2 ** 31 - 1, -(2 ** 31), 2 ** 31, 1.5],
  Float: [0, -1, 0.1, 1e-320, 1e308, -1e308],
  Boolean: [true, false],
  Date: ['0000-01-01', '0001-01-01', '9999-12-31', '2027-02-30', '1969-12-31', 'soon'],
  DateTime: [
    ...['0000-01-01T00:00:00Z', '0001-01-01T00:00:00+23:59', '9999-12-31T23:59:59-23:59'],
    ...['9999-12-31T23:59:59Z', '2016-12-31T23:59:60Z', '1900-01-01T00:00:00Z', 0],
  ],
};

const base64 = (text) => Buffer.from(text).toString('base64');

const USUAL = {
  Int: [1, 2, 3],
  Float: [1, 2.5],
  Boolean: [true, false],
  Date: ['2027-01-15'],
  DateTime: ['2027-01-10T20:00:00Z'],
  timeZone: ['UTC', 'Pacific/Kiritimati'],
  base64: [
    base64('Blue,Purple\nWhy?,Hum.'),
    base64('Date,Game,1st,2nd\n2027-01-07,No Pass,Ann,Bo'),
  ],
  separator: [','],
  encoding: ['utf-8'],
};

/** Arguments that are mostly what a field expects, so that an odd one gets past the first check. */
export class OddValues {
  made = 0;

  /** `known` gives the real ids or codes that fit an input, or with no input all of them. */
  constructor(random, known) {
    Object.assign(this, { random, known });
  }

  pick(items) {
    return items[Math.floor(this.random() * items.length)];
  }

  /** `oddness` is the chance that any one value is odd. */
  inputs(definitions, owner, oddness) {
    const wanted = definitions.filter(
      ({ type, defaultValue }) =>
        (isNonNullType(type) && defaultValue === undefined) || this.random() < 0.2 + oddness,
    );
    return Object.fromEntries(
      wanted.map(({ name, type }) => [name, this.value(type, name, owner, oddness)]),
    );
  }

  value(wrapped, name, owner, oddness) {
    const isOdd = this.random() < oddness;
    if (isOdd && !isNonNullType(wrapped) && this.random() < 0.3) return null;
    const type = getNullableType(wrapped);
    if (isListType(type)) {
      const item = () => this.value(type.ofType, name, owner, oddness);
      return isOdd
        ? Array(this.pick([0, 1, 2, 60])).fill(item())
        : Array.from({ length: this.pick([1, 2, 2, 4]) }, item);
    }
    if (isInputObjectType(type))
      return this.inputs(Object.values(type.getFields()), owner, oddness);
    if (isEnumType(type)) return this.pick(type.getValues()).name;
    if (isOdd)
      return this.pick(ODD[type.name] ?? (this.random() < 0.25 ? this.known() : ODD_TEXTS));
    return this.pick(
      USUAL[type.name] ?? USUAL[name] ?? this.known(name, owner) ?? [`word${++this.made}`],
    );
  }
}
