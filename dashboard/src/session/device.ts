type Marks = readonly (readonly [name: string, mark: RegExp])[];

// In this order, as each also claims to be those after it.
const browsers: Marks = [
  ['Edge', /Edg\w*\//],
  ['Firefox', /Firefox|FxiOS/],
  ['Chrome', /Chrome|CriOS/],
  ['Safari', /Safari/],
];
const systems: Marks = [
  ['an iPhone', /iPhone/],
  ['an iPad', /iPad/],
  ['Android', /Android/],
  ['ChromeOS', /CrOS/],
  ['Windows', /Windows/],
  ['a Mac', /Macintosh/],
  ['Linux', /Linux/],
];

/** Such as "Firefox on Android", for the list of logins. */
export function deviceName(): string {
  const find = (marks: Marks): string | undefined =>
    marks.find(([, mark]) => mark.test(navigator.userAgent))?.[0];
  return [find(browsers) ?? 'A browser', find(systems)].filter(Boolean).join(' on ');
}
