// Prisma's own comparison needs an engine that is not on npm, so the models are read here.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packagePath } from '../../server/src/support/package.ts';

const SQL_TYPES = {
  String: 'text',
  Boolean: 'boolean',
  Int: 'integer',
  BigInt: 'bigint',
  Float: 'double precision',
  Json: 'jsonb',
  Bytes: 'bytea',
  'db.SmallInt': 'smallint',
  'db.Json': 'json',
  'db.Date': 'date',
  'db.Timestamptz(3)': 'timestamp(3) with time zone',
};
const ACTIONS = { Cascade: 'CASCADE', Restrict: 'RESTRICT', SetNull: 'SET NULL' };
const KEYS = { id: 'primary key', unique: 'unique', index: 'index' };

const find = (pattern, text) => pattern.exec(text)?.[1];

function readModels() {
  const folder = packagePath('prisma/models');
  const text = readdirSync(folder)
    .map((name) => readFileSync(join(folder, name), 'utf8').replace(/\/\/.*/g, ''))
    .join('\n');
  return [...text.matchAll(/^model (\w+) \{([^]*?)^\}/gm)].map(([, name, body]) => ({
    name,
    body,
    table: find(/@@map\("(\w+)"\)/, body) ?? name,
    fields: [...body.matchAll(/^ +(\w+) +(\w+)(\?|\[\])?(.*)/gm)].map(
      ([, name, type, modifier, attributes]) => {
        const column = find(/@map\("(\w+)"\)/, attributes) ?? name;
        return { name, type, modifier, attributes, column };
      },
    ),
  }));
}

function columnsOf({ fields }, names) {
  const columnOf = (name) => fields.find((field) => field.name === name.trim()).column;
  return names.split(',').map(columnOf).join(', ');
}

function* describeField(model, { name, type, modifier, attributes, column }, models) {
  const target = models.find((other) => other.name === type);
  if (!target) {
    const sqlType = SQL_TYPES[find(/@(db\.\S+)/, attributes) ?? type];
    const rule = { '[]': '[]', '?': '' }[modifier] ?? ' not null';
    yield `${column} ${sqlType}${rule}${attributes.includes('@default(') ? ' with a default' : ''}`;
    const key = find(/@(id|unique)\b/, attributes);
    if (key) yield `${KEYS[key]} (${columnsOf(model, name)})`;
  } else if (attributes.includes('fields:')) {
    const from = columnsOf(model, find(/fields: \[(.*?)\]/, attributes));
    const to = columnsOf(target, find(/references: \[(.*?)\]/, attributes));
    const action = find(/onDelete: (\w+)/, attributes) ?? (modifier ? 'SetNull' : 'Restrict');
    yield `FOREIGN KEY (${from}) REFERENCES ${target.table}(${to}) ON UPDATE CASCADE ON DELETE ${ACTIONS[action]}`;
  }
}

/** One line for each column, key and index that the models declare. */
export function describeModels() {
  const models = readModels();
  return models.flatMap((model) =>
    [
      ...model.fields.flatMap((field) => [...describeField(model, field, models)]),
      ...[...model.body.matchAll(/@@(id|unique|index)\(\[(.*?)\]/g)].map(
        ([, key, names]) => `${KEYS[key]} (${columnsOf(model, names)})`,
      ),
    ].map((line) => `${model.table}: ${line}`),
  );
}
