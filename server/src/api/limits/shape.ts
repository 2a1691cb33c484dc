import {
  type DocumentNode,
  type FieldNode,
  type FragmentDefinitionNode,
  Kind,
  type SelectionSetNode,
} from 'graphql';
import {
  limitExceeded,
  MAX_ALIAS_LENGTH,
  MAX_ALIASES,
  MAX_DEPTH,
  MAX_INTROSPECTION_DEPTH,
  MAX_REPEAT_PAIRS,
  MAX_SELECTIONS,
  withCommas,
} from './limits.ts';

/** Comparing two fields' arguments takes validation about this much longer than comparing names. */
const WEIGHT_OF_ARGUMENTS = 25;

export type Fragments = ReadonlyMap<string, FragmentDefinitionNode>;

export function fragmentsOf({ definitions }: DocumentNode): Fragments {
  return new Map(
    definitions
      .filter((definition) => definition.kind === Kind.FRAGMENT_DEFINITION)
      .map((fragment) => [fragment.name.value, fragment]),
  );
}

/** A selection set with the names of the fragments that it lies in. */
interface Place {
  readonly set: SelectionSetNode;
  readonly within: readonly string[];
}

/** What ends up in one object of the reply. */
interface Level {
  readonly fieldsByKey: Map<string, { node: FieldNode; within: Place['within'] }[]>;
  readonly spreads: Set<string>;
}

function pairsOf(count: number): number {
  return (count * (count - 1)) / 2;
}

/** Walks a document as if every fragment were written out, and stops at the first limit. */
class Survey {
  readonly reached = new Set<SelectionSetNode>();
  private selections = 0;
  private repeatPairs = 0;
  private aliases = 0;

  constructor(private readonly fragments: Fragments) {}

  walkRoot(set: SelectionSetNode): void {
    this.aliases = 0;
    this.walk([{ set, within: [] }], 1, MAX_DEPTH);
  }

  private walk(places: readonly Place[], depth: number, maxDepth: number): void {
    if (depth > maxDepth) throw limitExceeded(`A query may have a depth of at most ${maxDepth}.`);
    const level: Level = { fieldsByKey: new Map(), spreads: new Set() };
    for (const place of places) this.collect(place, level);
    this.countRepeats(pairsOf(level.spreads.size));

    for (const fields of level.fieldsByKey.values()) {
      const nodes = fields.map(({ node }) => node);
      const weight = nodes.some((node) => node.arguments?.length) ? WEIGHT_OF_ARGUMENTS : 1;
      this.countRepeats(pairsOf(nodes.length) * weight);
      if (nodes.some((node) => node.alias) && ++this.aliases > MAX_ALIASES) {
        throw limitExceeded(`A query may have at most ${MAX_ALIASES} aliases.`);
      }
      const inner = fields.flatMap(({ node, within }) =>
        node.selectionSet ? [{ set: node.selectionSet, within }] : [],
      );
      const isIntrospection = nodes.every((node) => node.name.value.startsWith('__'));
      if (inner.length > 0)
        this.walk(inner, depth + 1, isIntrospection ? MAX_INTROSPECTION_DEPTH : maxDepth);
    }
  }

  private collect({ set, within }: Place, level: Level): void {
    this.reached.add(set);
    this.selections += set.selections.length;
    if (this.selections > MAX_SELECTIONS) {
      throw limitExceeded(
        `A query may have at most ${withCommas(MAX_SELECTIONS)} selections, with its fragments written out.`,
      );
    }
    for (const node of set.selections) {
      if (node.kind === Kind.FIELD) {
        const key = (node.alias ?? node.name).value;
        if (node.alias && key.length > MAX_ALIAS_LENGTH)
          throw limitExceeded(`An alias may have at most ${MAX_ALIAS_LENGTH} characters.`);
        const fields = level.fieldsByKey.get(key) ?? [];
        fields.push({ node, within });
        level.fieldsByKey.set(key, fields);
      } else if (node.kind === Kind.INLINE_FRAGMENT) {
        this.collect({ set: node.selectionSet, within }, level);
      } else {
        const name = node.name.value;
        const fragment = this.fragments.get(name);
        level.spreads.add(name);
        // Validation reports a fragment that is missing, or that holds itself.
        if (fragment && !within.includes(name))
          this.collect({ set: fragment.selectionSet, within: [...within, name] }, level);
      }
    }
  }

  private countRepeats(pairs: number): void {
    this.repeatPairs += pairs;
    if (this.repeatPairs > MAX_REPEAT_PAIRS) {
      throw limitExceeded(
        `A query may repeat fields and fragments in at most ${withCommas(MAX_REPEAT_PAIRS)} pairs. Select each only once.`,
      );
    }
  }
}

/** Comes before validation, whose work grows with the square of the repeats, and faster with fragments. */
export function checkShape(document: DocumentNode): void {
  const survey = new Survey(fragmentsOf(document));
  for (const kind of [Kind.OPERATION_DEFINITION, Kind.FRAGMENT_DEFINITION]) {
    for (const definition of document.definitions) {
      if (definition.kind !== kind || !('selectionSet' in definition)) continue;
      if (!survey.reached.has(definition.selectionSet)) survey.walkRoot(definition.selectionSet);
    }
  }
}
