import { badInput } from '../../support/refusal.ts';
import { MAX_REQUEST } from '../limits/limits.ts';

/**
 * Postgres takes neither U+0000 nor a lone surrogate, so no argument may carry one to a resolver.
 * A field of a list's item is named by its path, such as `phrases.1.noun`, and any other alone.
 */
export function refuseUnstorableText(value: unknown, field: string, prefix = ''): void {
  if (typeof value === 'string') {
    // Cleaning and folding megabytes of text would hold up the server, only to find it too long.
    if (value.length > MAX_REQUEST.bytes && !field.endsWith('base64'))
      throw badInput(
        field,
        `The ${field} is too long. Only a file may be over ${MAX_REQUEST.name}.`,
      );
    if (value.includes('\0') || !value.isWellFormed()) {
      throw badInput(field, `The ${field} holds a control character or a broken character.`);
    }
  } else if (Array.isArray(value)) {
    value.forEach((item, index) => refuseUnstorableText(item, field, `${field}.${index}.`));
  } else if (typeof value === 'object' && value !== null) {
    for (const name in value)
      refuseUnstorableText((value as Record<string, unknown>)[name], prefix + name);
  }
}
