import {
  assertCompositeType,
  type FieldNode,
  getNamedType,
  getNullableType,
  type GraphQLCompositeType,
  type GraphQLField,
  type GraphQLSchema,
  isCompositeType,
  isListType,
  isObjectType,
  isUnionType,
  Kind,
  type OperationDefinitionNode,
  SchemaMetaFieldDef,
  type SelectionSetNode,
  TypeMetaFieldDef,
  valueFromASTUntyped,
} from 'graphql';
import { MAX_EVENT_COUNT } from '../../lobby/games.ts';
import { needsOf } from '../fields/needs.ts';
import type { Fragments } from './shape.ts';

export type Variables = Readonly<Record<string, unknown>> | null | undefined;
type Field = GraphQLField<unknown, unknown>;

const USUAL_LENGTH = 10;
/** These lists are graphql-js's own, so they cannot declare a length. */
const INTROSPECTION_LENGTHS: Readonly<Record<string, number>> = {
  '__Schema.types': 100,
  '__Type.fields': 4,
  '__Type.interfaces': 1,
  '__Type.possibleTypes': 1,
  '__Type.inputFields': 2,
  '__Type.enumValues': 2,
  '__Field.args': 1,
};

function fieldOf(parent: GraphQLCompositeType, name: string): Field | undefined {
  if (name === SchemaMetaFieldDef.name) return SchemaMetaFieldDef;
  if (name === TypeMetaFieldDef.name) return TypeMetaFieldDef;
  return isUnionType(parent) ? undefined : parent.getFields()[name];
}

/** Reckons how many values the reply to a valid operation can hold. */
export class CostMeter {
  /** The variables that gave a page size, with the values that they had. */
  private readonly usedVariables = new Map<string, unknown>();
  private variables: Variables;
  private cost: number | null = null;

  constructor(
    private readonly schema: GraphQLSchema,
    private readonly operation: OperationDefinitionNode,
    private readonly fragments: Fragments,
  ) {}

  /** The last answer stands for as long as the page sizes are the same. */
  costWith(variables: Variables): number {
    if (this.cost !== null && this.hasSamePageSizes(variables)) return this.cost;
    const root = assertCompositeType(this.schema.getRootType(this.operation.operation));
    this.variables = variables;
    this.cost = this.ofSelections(this.operation.selectionSet, root, null);
    this.variables = null;
    return this.cost;
  }

  private hasSamePageSizes(variables: Variables): boolean {
    for (const [name, value] of this.usedVariables) {
      if (variables?.[name] !== value) return false;
    }
    return true;
  }

  /** `pageSize` is set inside a connection, for its `edges` and `nodes`. */
  private ofSelections(
    { selections }: SelectionSetNode,
    parent: GraphQLCompositeType,
    pageSize: number | null,
  ): number {
    let shared = 0;
    // An object is of one type, so of the fragments on different types only the dearest counts.
    const byType = new Map<GraphQLCompositeType, number>();
    for (const node of selections) {
      if (node.kind === Kind.FIELD) {
        shared += this.ofField(node, parent, pageSize);
        continue;
      }
      const fragment =
        node.kind === Kind.INLINE_FRAGMENT ? node : this.fragments.get(node.name.value);
      if (!fragment) continue;
      const condition = fragment.typeCondition?.name.value;
      const type = condition ? assertCompositeType(this.schema.getType(condition)) : parent;
      const cost = this.ofSelections(fragment.selectionSet, type, pageSize);
      if (isObjectType(type)) byType.set(type, (byType.get(type) ?? 0) + cost);
      else shared += cost;
    }
    return shared + Math.max(0, ...byType.values());
  }

  private ofField(node: FieldNode, parent: GraphQLCompositeType, pageSize: number | null): number {
    const field = fieldOf(parent, node.name.value);
    const type = getNamedType(field?.type);
    if (!field || !node.selectionSet || !isCompositeType(type)) return 1;
    const { weight = 1, length: declared } = needsOf(field);
    const first = this.firstOf(node, field);
    if (!isListType(getNullableType(field.type)))
      return weight + this.ofSelections(node.selectionSet, type, first);
    const length =
      first ??
      pageSize ??
      declared ??
      INTROSPECTION_LENGTHS[`${parent.name}.${field.name}`] ??
      USUAL_LENGTH;
    return 1 + length * (weight + this.ofSelections(node.selectionSet, type, null));
  }

  private firstOf(node: FieldNode, field: Field): number | null {
    const argument = field.args.find(({ name }) => name === 'first' || name === 'last');
    if (!argument) return null;
    const given = node.arguments?.find(({ name }) => name.value === argument.name)?.value;
    const value =
      given?.kind === Kind.VARIABLE
        ? this.variable(given.name.value)
        : given && valueFromASTUntyped(given);
    const first = typeof value === 'number' ? value : Number(argument.defaultValue ?? USUAL_LENGTH);
    // A size that no list takes is for the field to refuse, which can name it.
    return Math.max(0, Math.min(first, MAX_EVENT_COUNT));
  }

  private variable(name: string): unknown {
    const value = this.variables?.[name];
    // Anything but a number is not worth holding on to, and NaN never matches again.
    this.usedVariables.set(name, typeof value === 'number' || value == null ? value : NaN);
    if (value !== undefined) return value;
    const fallback = this.operation.variableDefinitions?.find(
      ({ variable }) => variable.name.value === name,
    )?.defaultValue;
    return fallback && valueFromASTUntyped(fallback);
  }
}
