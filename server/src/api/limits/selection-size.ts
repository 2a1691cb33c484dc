import {
  doTypesOverlap,
  type FieldNode,
  getNamedType,
  getNullableType,
  type GraphQLNamedType,
  type GraphQLOutputType,
  type GraphQLResolveInfo,
  isAbstractType,
  isCompositeType,
  isEnumType,
  isObjectType,
  isScalarType,
  Kind,
  type SelectionSetNode,
} from 'graphql';

/** What a resolver's result adds to the reply, without the fields that have resolvers of their own. */
export interface ResultSize {
  /** Fields and items of lists. */
  values: number;
  bytes: number;
  /** How many of the fields have a resolver to call. */
  calls: number;
}

export type Scope = Pick<GraphQLResolveInfo, 'schema' | 'fragments'>;

/** What is selected of one type of object. */
interface Shape extends Readonly<ResultSize> {
  readonly properties: readonly (readonly [name: string, selection: Selection])[];
}

/** No number, time or null is longer. */
const SCALAR_BYTES = 26;
const SHORT_SCALARS = ['Boolean', 'Int', 'Float', 'Date', 'DateTime'];

/** The most that a value takes up, where its type settles that. Such a field need not be read. */
function mostBytesOf(fieldType: GraphQLOutputType): number | null {
  const type = getNullableType(fieldType);
  if (isEnumType(type)) return Math.max(4, ...type.getValues().map(({ name }) => name.length + 2));
  return isScalarType(type) && SHORT_SCALARS.includes(type.name) ? SCALAR_BYTES : null;
}

/** What a query selects under one field. Directives are ignored, so one serves any variables. */
export class Selection {
  private readonly shapes = new Map<unknown, Shape>();
  private readonly typeNameOf: ((value: unknown) => unknown) | null = null;

  constructor(
    readonly type: GraphQLNamedType,
    private readonly nodes: readonly FieldNode[],
    private readonly scope: Scope,
  ) {
    if (isObjectType(type)) this.typeNameOf = () => type.name;
    else if (isAbstractType(type)) this.typeNameOf = type.resolveType as (of: unknown) => unknown;
  }

  /** Adds to `size` what this result will take up, before any of it is built. */
  measure(value: unknown, size: ResultSize): void {
    if (typeof value === 'string') {
      size.bytes += Buffer.byteLength(value) + 2;
    } else if (Array.isArray(value)) {
      size.values += value.length;
      size.bytes += value.length + 2;
      for (const item of value) this.measure(item, size);
    } else if (this.typeNameOf && value !== null && value !== undefined) {
      const { values, bytes, calls, properties } = this.shapeOf(this.typeNameOf(value));
      size.values += values;
      size.bytes += bytes;
      size.calls += calls;
      for (const [name, inner] of properties)
        inner.measure((value as Record<string, unknown>)[name], size);
    } else {
      size.bytes += SCALAR_BYTES;
    }
  }

  private shapeOf(typeName: unknown): Shape {
    let shape = this.shapes.get(typeName);
    if (!shape) this.shapes.set(typeName, (shape = this.findShape(String(typeName))));
    return shape;
  }

  private findShape(typeName: string): Shape {
    const { schema, fragments } = this.scope;
    const type = schema.getType(typeName);
    const shape = {
      values: 0,
      bytes: 2,
      calls: 0,
      properties: [] as Shape['properties'][number][],
    };
    if (!isObjectType(type)) return shape;

    const nodesByKey = new Map<string, FieldNode[]>();
    const collect = (set: SelectionSetNode | undefined): void => {
      for (const node of set?.selections ?? []) {
        if (node.kind === Kind.FIELD) {
          const key = (node.alias ?? node.name).value;
          nodesByKey.set(key, [...(nodesByKey.get(key) ?? []), node]);
          continue;
        }
        const fragment = node.kind === Kind.INLINE_FRAGMENT ? node : fragments[node.name.value];
        const condition = schema.getType(fragment?.typeCondition?.name.value ?? typeName);
        if (isCompositeType(condition) && doTypesOverlap(schema, condition, type))
          collect(fragment?.selectionSet);
      }
    };
    for (const node of this.nodes) collect(node.selectionSet);

    for (const [key, nodes] of nodesByKey) {
      const field = type.getFields()[nodes[0]?.name.value ?? ''];
      const mostBytes = field ? mostBytesOf(field.type) : null;
      shape.values++;
      shape.bytes += key.length + '"":,'.length;
      if (!field) shape.bytes += typeName.length + 2;
      else if (field.resolve) shape.calls++;
      else if (mostBytes !== null) shape.bytes += mostBytes;
      else
        shape.properties.push([
          field.name,
          new Selection(getNamedType(field.type), nodes, this.scope),
        ]);
    }
    return shape;
  }
}

// Keyed by the cached document's own nodes, so they are bounded as that cache is.
const selections = new WeakMap<object, Selection>();

export function selectionOf(type: GraphQLNamedType, info: GraphQLResolveInfo): Selection {
  const { fieldNodes, schema, fragments } = info;
  const key = (fieldNodes.length === 1 && fieldNodes[0]) || fieldNodes;
  let selection = selections.get(key);
  if (selection?.type !== type)
    selections.set(key, (selection = new Selection(type, fieldNodes, { schema, fragments })));
  return selection;
}
