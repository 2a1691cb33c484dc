// A workbook writes a character that XML cannot hold as _xHHHH_, one for each UTF-16 unit.
const NEEDS_ESCAPE = /_(?=x[\da-f]{4})|(?![\t\n])[\p{Cc}\p{Noncharacter_Code_Point}\uFFFD]/giu;

export function escapeCellText(text: string): string {
  // The writer keeps its strings in a plain object, and would lose a cell that says "constructor".
  // Reading trims the space off again.
  if (text in Object.prototype) return `${text} `;
  return text.replace(NEEDS_ESCAPE, (character) =>
    character
      .split('')
      .map((unit) => `_x${unit.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`)
      .join(''),
  );
}

export function unescapeCellText(text: string): string {
  return text.replace(/_x([\da-fA-F]{4})_/g, (_, hex: string) =>
    String.fromCharCode(parseInt(hex, 16)),
  );
}
