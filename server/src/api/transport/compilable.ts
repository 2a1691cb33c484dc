import {
  type DocumentNode,
  doTypesOverlap,
  getNamedType,
  type GraphQLCompositeType,
  type GraphQLObjectType,
  type GraphQLSchema,
  isAbstractType,
  isCompositeType,
  isNonNullType,
  Kind,
  type OperationDefinitionNode,
  OperationTypeNode,
  type SelectionSetNode,
  TypeInfo,
  ValidationContext,
  visit,
} from 'graphql';
import { type Fragments, fragmentsOf } from '../limits/shape.ts';

/** graphql-jit writes code for each type that an interface can be, at every level. */
const MAX_COMPILED_FIELDS = 4000;

/** graphql-jit ignores defaults on input fields. Moves and `gameUpdated` have none. */
export function isHotPath({ operation, selectionSet }: OperationDefinitionNode): boolean {
  return selectionSet.selections.every(
    (field) =>
      field.kind === Kind.FIELD &&
      (operation === OperationTypeNode.SUBSCRIPTION
        ? field.name.value === 'gameUpdated'
        : field.arguments?.some((argument) => argument.name.value === 'move')),
  );
}

/** A default lets such a variable stand where null may not, and graphql-jit checks that differently. */
function mayMisplaceNull(
  schema: GraphQLSchema,
  document: DocumentNode,
  operation: OperationDefinitionNode,
): boolean {
  const nullable = new Set(
    operation.variableDefinitions
      ?.filter(({ type }) => type.kind !== Kind.NON_NULL_TYPE)
      .map(({ variable }) => variable.name.value),
  );
  return new ValidationContext(schema, document, new TypeInfo(schema), () => undefined)
    .getRecursiveVariableUsages(operation)
    .some(({ node, type }) => isNonNullType(type) && nullable.has(node.name.value));
}

/** graphql-jit ignores the default of a required variable, and makes text of one that is a time. */
function hasDefaults({ variableDefinitions = [] }: OperationDefinitionNode): boolean {
  return variableDefinitions.some(({ defaultValue }) => defaultValue);
}

/** After a move that is refused, graphql-jit would still make those that follow it. */
function hasOneRoot({ selectionSet }: OperationDefinitionNode): boolean {
  return selectionSet.selections.length === 1;
}

/**
 * graphql-jit keeps names as keys of plain objects, and tells fields apart by their paths joined
 * with "_". The limits on a reply would then count one field's selection for another's.
 */
function hasAwkwardNames(document: DocumentNode): boolean {
  const names: string[] = [];
  visit(document, {
    Field: ({ alias }) => void (alias && names.push(alias.value)),
    Variable: ({ name }) => void names.push(name.value),
  });
  return names.some((name) => name.includes('_') || name in Object.prototype);
}

/** With `@skip` or `@include` on a field that is selected twice, graphql-jit gives other fields. */
function hasDirectives(document: DocumentNode): boolean {
  let isFound = false;
  visit(document, { Directive: () => void (isFound = true) });
  return isFound;
}

function isSmallEnough(
  schema: GraphQLSchema,
  operation: OperationDefinitionNode,
  fragments: Fragments,
): boolean {
  let fieldsLeft = MAX_COMPILED_FIELDS;
  const fitsAs = ({ selections }: SelectionSetNode, type: GraphQLObjectType): boolean =>
    selections.every((node) => {
      if (node.kind === Kind.FIELD) {
        const inner = getNamedType(type.getFields()[node.name.value]?.type);
        if (--fieldsLeft < 0) return false;
        return !node.selectionSet || !isCompositeType(inner) || fits(node.selectionSet, inner);
      }
      const fragment = node.kind === Kind.INLINE_FRAGMENT ? node : fragments.get(node.name.value);
      const condition = schema.getType(fragment?.typeCondition?.name.value ?? type.name);
      const applies = isCompositeType(condition) && doTypesOverlap(schema, condition, type);
      return !fragment || !applies || fitsAs(fragment.selectionSet, type);
    });
  const fits = (set: SelectionSetNode, type: GraphQLCompositeType): boolean =>
    (isAbstractType(type) ? schema.getPossibleTypes(type) : [type]).every(
      (possible) => --fieldsLeft >= 0 && fitsAs(set, possible),
    );
  const root = schema.getRootType(operation.operation);
  return !!root && fits(operation.selectionSet, root);
}

/** Whether graphql-jit is worth it, and gives what graphql-js would. */
export function isCompilable(
  schema: GraphQLSchema,
  document: DocumentNode,
  operation: OperationDefinitionNode,
): boolean {
  return (
    isHotPath(operation) &&
    hasOneRoot(operation) &&
    !hasDirectives(document) &&
    !hasAwkwardNames(document) &&
    !hasDefaults(operation) &&
    !mayMisplaceNull(schema, document, operation) &&
    isSmallEnough(schema, operation, fragmentsOf(document))
  );
}
