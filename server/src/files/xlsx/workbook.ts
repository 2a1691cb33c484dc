import { posix } from 'node:path';
import { tooLarge, unreadable } from '../file.ts';
import { SizeGuard, type Sheet } from '../table.ts';
import { readNumberStyles } from './numbers.ts';
import { damaged, unzipXmlParts } from './unzip.ts';
import { readSharedStrings, readWorksheet } from './worksheet.ts';
import { walkXml } from './xml.ts';

interface Link {
  readonly kind: string;
  readonly path: string;
}

const MAX_SHEETS = 200;
const MAX_SHEET_NAME_LENGTH = 100;

/**
 * Reads the values of an xlsx workbook. It is written here because the libraries for it unzip
 * without a bound, and fill in every empty cell up to the farthest one.
 */
export function readWorkbook(bytes: Uint8Array, advice: string): Sheet[] {
  const parts = unzipXmlParts(bytes);
  const path = pathOfKind(readLinks(parts, ''), 'officeDocument') ?? 'xl/workbook.xml';
  const { listed, countsFrom1904 } = readSheetList(parts.get(path));
  if (listed.length === 0) {
    throw unreadable(`This file is ${describeArchive(parts)}, not an xlsx workbook. ${advice}`);
  }

  if (listed.length > MAX_SHEETS) {
    throw tooLarge(`The workbook has too many sheets: the limit is ${MAX_SHEETS}.`);
  }

  const links = readLinks(parts, path);
  const partOfKind = (kind: string): Buffer | undefined =>
    parts.get(pathOfKind(links, kind) ?? `xl/${kind.toLowerCase()}.xml`);
  const context = {
    sharedStrings: readSharedStrings(partOfKind('sharedStrings')),
    numberStyles: readNumberStyles(partOfKind('styles')),
    countsFrom1904,
    size: new SizeGuard(),
  };
  return listed.map(({ name, isHidden, linkId }) => {
    const sheetPath = links.get(linkId)?.path ?? '';
    const part = parts.get(sheetPath);
    if (!part) throw damaged();
    // Otherwise every sheet could name one large part.
    parts.delete(sheetPath);
    return { name, isHidden, rows: readWorksheet(part, context) };
  });
}

function readSheetList(part: Buffer | undefined): {
  listed: { name: string; isHidden: boolean; linkId: string }[];
  countsFrom1904: boolean;
} {
  const list: ReturnType<typeof readSheetList> = { listed: [], countsFrom1904: false };
  walkXml(part, {
    open(element, attributes, parent) {
      if (element === 'workbookPr' && ['1', 'true'].includes(attributes.date1904 ?? '')) {
        list.countsFrom1904 = true;
      }
      if (element !== 'sheet' || parent !== 'sheets') return;
      list.listed.push({
        name: (attributes.name ?? '').slice(0, MAX_SHEET_NAME_LENGTH),
        isHidden: (attributes.state ?? 'visible') !== 'visible',
        linkId: Object.entries(attributes).find(([key]) => key.endsWith(':id'))?.[1] ?? '',
      });
    },
  });
  return list;
}

/** The parts that the one at `path` refers to, by the id that it uses for each. */
function readLinks(parts: ReadonlyMap<string, Buffer>, path: string): Map<string, Link> {
  const folder = posix.dirname(path);
  const links = new Map<string, Link>();
  walkXml(parts.get(posix.join(folder, '_rels', `${posix.basename(path)}.rels`)), {
    open(name, { Id = '', Type = '', Target = '' }) {
      if (name !== 'Relationship') return;
      const target = posix.resolve('/', folder, Target).slice(1).toLowerCase();
      links.set(Id, { kind: posix.basename(Type), path: target });
    },
  });
  return links;
}

function pathOfKind(links: ReadonlyMap<string, Link>, kind: string): string | undefined {
  return [...links.values()].find((link) => link.kind === kind)?.path;
}

function describeArchive(parts: ReadonlyMap<string, Buffer>): string {
  if (parts.has('word/document.xml')) return 'a Word document';
  return parts.has('content.xml') ? 'an OpenDocument file' : 'a zip archive';
}
