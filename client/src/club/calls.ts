import type { RecallNight, RequestOptions } from '../client.ts';
import { newKey } from '../keys.ts';
import type { Stream } from '../stream.ts';

interface FieldOutline {
  /** Null for a plain value. */
  readonly type: string | null;
  /** The GraphQL type of each argument. */
  readonly args: Readonly<Record<string, string>>;
  /** Where among its arguments a mutation takes a retry key. */
  readonly keyPath?: readonly string[];
}

interface TypeOutline {
  readonly usual: string;
  readonly fields: Readonly<Record<string, FieldOutline>>;
}

/** As much of the schema as writing an operation takes. The roots go by their keywords. */
export type Outline = Readonly<Record<string, TypeOutline>>;

type Root = 'query' | 'mutation' | 'subscription';
type Values = Readonly<Record<string, unknown>>;

function withKey(values: Values, [name, ...rest]: readonly string[]): Values {
  if (name === undefined) return values;
  const given = values[name];
  return {
    ...values,
    [name]: rest.length > 0 ? withKey((given ?? {}) as Values, rest) : (given ?? newKey()),
  };
}

/** Every argument goes as a variable, so that no value ever becomes part of the query's text. */
function writeOperation(
  outline: Outline,
  root: Root,
  name: string,
  asked: Values,
): { query: string; variables: Values } {
  const declarations: string[] = [];
  const variables: Record<string, unknown> = {};

  function writeField(owner: string, fieldName: string, { $ = {}, ...extras }: Values): string {
    const field = outline[owner]?.fields[fieldName];
    if (!field) throw new TypeError(`${owner} has no field ${fieldName} to include.`);
    const given = Object.entries($ as Values).filter(([, value]) => value !== undefined);
    const args = given.map(([arg, value]) => {
      if (!field.args[arg]) throw new TypeError(`${fieldName} takes no argument ${arg}.`);
      const variable = `${arg}${declarations.length}`;
      declarations.push(`$${variable}: ${field.args[arg]}`);
      variables[variable] = value;
      return `${arg}: $${variable}`;
    });
    const { type } = field;
    if (type === null) return fieldName + inBrackets(args);
    const inner = Object.entries(extras)
      .filter(([, wanted]) => wanted)
      .map(([each, wanted]) => writeField(type, each, wanted === true ? {} : (wanted as Values)));
    return `${fieldName}${inBrackets(args)} { ${[outline[type]?.usual, ...inner].join(' ')} }`;
  }

  const selection = writeField(root, name, asked);
  return { query: `${root} ${name}${inBrackets(declarations)} { ${selection} }`, variables };
}

function inBrackets(items: readonly string[]): string {
  return items.length > 0 ? `(${items.join(', ')})` : '';
}

/** Sends the generated methods' operations by a client. */
export class Calls {
  private readonly client: RecallNight;
  private readonly outline: Outline;

  constructor(client: RecallNight, outline: Outline) {
    this.client = client;
    this.outline = outline;
  }

  /** A mutation that takes a retry key gets one, and is then safe to send again. */
  async send<Result>(
    root: Exclude<Root, 'subscription'>,
    name: string,
    args: object,
    include: object | undefined,
    options?: RequestOptions,
  ): Promise<Result> {
    const keyPath = this.outline[root]?.fields[name]?.keyPath;
    const $ = withKey(args as Values, keyPath ?? []);
    const { query, variables } = writeOperation(this.outline, root, name, { ...include, $ });
    const isRepeatable = root === 'query' || keyPath !== undefined;
    const data = await this.client.request<Values>(query, variables, { isRepeatable, ...options });
    return data[name] as Result;
  }

  follow<Item>(name: string, $: object, include: object | undefined): Stream<Item> {
    const operation = writeOperation(this.outline, 'subscription', name, { ...include, $ });
    const stream = this.client.subscribe<Values>(operation.query, operation.variables);
    return {
      close: () => stream.close(),
      async *[Symbol.asyncIterator]() {
        for await (const data of stream) yield data[name] as Item;
      },
    };
  }
}
