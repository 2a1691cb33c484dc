import { decodeText } from '../encodings.ts';
import { walkXmlText, type XmlVisitor } from '../xml.ts';
import { damaged } from './unzip.ts';

/** A missing part has nothing to visit. */
export function walkXml(part: Buffer | undefined, visitor: XmlVisitor): void {
  if (part) walkXmlText(decodeText(part).text, visitor, damaged);
}
