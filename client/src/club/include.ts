import type { Extras } from './schema.ts';

interface Extra {
  /** Null for a plain value. */
  readonly type: keyof Extras | null;
  readonly value: unknown;
  readonly args: object;
}

type Asking<Field> = Field extends Extra
  ? object extends Field['args']
    ? true | ({ readonly $?: Field['args'] } & Include<Field['type']>)
    : { readonly $: Field['args'] } & Include<Field['type']>
  : never;

/** The fields to fetch beside a type's usual ones: each `true`, or its arguments as `$` and its own extras. */
export type Include<Type> = Type extends keyof Extras
  ? { readonly [Name in keyof Extras[Type]]?: Asking<Extras[Type][Name]> }
  : object;

type Included<Type extends keyof Extras, Asked> = {
  -readonly [Name in keyof Asked & keyof Extras[Type]]: Extras[Type][Name] extends Extra
    ? With<Extras[Type][Name]['value'], Extras[Type][Name]['type'], Asked[Name]>
    : never;
};

/** A value, or a list of them, with the extras that were asked for. */
export type With<Value, Type, Asked> = Type extends keyof Extras
  ? Value extends null
    ? null
    : Value extends Array<infer Item>
      ? Array<With<Item, Type, Asked>>
      : Omit<Value, keyof Asked> & Included<Type, Asked>
  : Value;
