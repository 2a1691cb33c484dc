import { Extensions, Field, type FieldOptions, getMetadataStorage } from 'type-graphql';
import type { Area } from '../../accounts/scopes.ts';
import type { Context } from '../context.ts';

export type Args = Readonly<Record<string, unknown>>;
/** Runs around a resolver, and may refuse instead of calling `next`. */
export type Guard = (context: Context, args: Args, next: () => unknown) => unknown;
/** Whom a root field is for: keys with a scope in an area, any caller, or people only. */
export type Audience = Area | 'ANYONE' | 'PEOPLE';

/** What a field may declare, with `@Needs`. */
export interface FieldNeeds {
  /** On a root field, or on its resolver for all of them. */
  readonly audience?: Audience;
  /** On a type: a field that leads to it needs this area's scope, wherever the query began. */
  readonly area?: Area;
  /** How many items a list of objects with no `first` is taken to hold. */
  readonly length?: number;
  /** The cost of a field that takes far more work than its few values show. */
  readonly weight?: number;
  /** How many of a deck's cards the field loads. They are counted before it runs. */
  readonly cardsRead?: (source: never, args: Args) => number;
  /** Rates that count fields and not requests, so that aliases gain nothing. The first runs first. */
  readonly rates?: readonly Guard[];
  /** The field holds a code that lets someone in, so a key needs the right to write in its area. */
  readonly isEntryCode?: true;
}

export function Needs(needs: FieldNeeds): ReturnType<typeof Extensions> {
  const declare = Extensions(needs);
  return (target: object, name?: string | symbol) => {
    if (name !== undefined) return void declare(target, name, {});
    const { queries, mutations, subscriptions } = getMetadataStorage();
    const { prototype } = target as { prototype: object };
    for (const field of [...queries, ...mutations, ...subscriptions])
      if (field.target === target) declare(prototype, field.methodName, {});
    declare(target as () => void);
  };
}

export const SHORT_LIST_LENGTH = 10;

/** Declares a field that lists about a table's worth of objects. */
export function ShortList(
  type: () => object[],
  options: string | FieldOptions,
): ReturnType<typeof Extensions> {
  const field = Field(type, typeof options === 'string' ? { description: options } : options);
  return (target: object, name: string | symbol = '', descriptor?: PropertyDescriptor) => {
    field(target, name, descriptor as PropertyDescriptor);
    Needs({ length: SHORT_LIST_LENGTH })(target, name);
  };
}

export function needsOf({ extensions }: { readonly extensions: object }): FieldNeeds {
  return extensions;
}
