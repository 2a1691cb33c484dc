import { Refusal } from '../../support/refusal.ts';
import { cleanName, foldText, MAX_NAME_LENGTH } from '../../support/text.ts';
import type { Roster } from '../snapshot/roster.ts';

export interface MemberName {
  readonly name: string;
  readonly nameKey: string;
}

/** Equal for one name in any letter case, and with the apostrophe that a phone or a sheet prefers. */
export function keyOfName(name: string): string {
  return foldText(name).replace(/[‘’ʼ]/g, "'");
}

/** Refuses a name that any member but `ownerId` has. */
export function checkFreeName(roster: Roster, text: string, ownerId?: string): MemberName {
  const name = cleanName('name', text);
  const nameKey = keyOfName(name);
  const holder = roster.named(nameKey);
  if (holder && holder.id !== ownerId) {
    throw new Refusal('NAME_TAKEN', `The league already has a member called ${holder.name}.`, {
      field: 'name',
    });
  }
  return { name, nameKey };
}

/** The name itself if it is free, or else "Sam 2", "Sam 3" and so on. */
export function nearestFreeName(roster: Roster, wanted: string): MemberName {
  for (let number = 1; ; number++) {
    const suffix = number === 1 ? '' : ` ${number}`;
    const name = [...wanted].slice(0, MAX_NAME_LENGTH - suffix.length).join('') + suffix;
    const nameKey = keyOfName(name);
    if (!roster.named(nameKey)) return { name, nameKey };
  }
}
