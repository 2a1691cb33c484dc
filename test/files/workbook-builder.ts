import { strToU8, zipSync } from 'fflate';

const OFFICE = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

/** The XML of rows of inline text. */
export function textRows(rows: string[][]) {
  const cell = (text: string) => `<c t="inlineStr"><is><t>${text}</t></is></c>`;
  return rows.map((row) => `<row>${row.map(cell).join('')}</row>`).join('');
}

/** An xlsx file from the XML of each sheet's rows. A name that starts with "hidden" hides it. */
export function workbook(
  sheets: Record<string, string>,
  { properties = '', styles = '', strings = '' } = {},
) {
  const names = Object.keys(sheets);
  const each = (write: (name: string, index: number) => string) => names.map(write).join('');
  const parts: Record<string, string> = {
    'xl/workbook.xml': `<workbook><workbookPr ${properties}/><sheets>${each(
      (name, index) =>
        `<sheet name="${name}" state="${name.startsWith('hidden') ? 'hidden' : 'visible'}" r:id="r${index}"/>`,
    )}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each(
      (_, index) =>
        `<Relationship Id="r${index}" Type="${OFFICE}/worksheet" Target="s${index}.xml"/>`,
    )}</Relationships>`,
    'xl/styles.xml': `<styleSheet>${styles}</styleSheet>`,
    'xl/sharedStrings.xml': `<sst>${strings}</sst>`,
  };
  names.forEach((name, index) => {
    parts[`xl/s${index}.xml`] = `<worksheet><sheetData>${sheets[name]}</sheetData></worksheet>`;
  });
  return zipSync(
    Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)])),
    { level: 0 },
  );
}
