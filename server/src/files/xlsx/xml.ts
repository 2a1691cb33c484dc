import { Parser } from 'htmlparser2';
import { decodeText } from '../encodings.ts';
import { damaged } from './unzip.ts';

export type Attributes = Readonly<Record<string, string | undefined>>;

/** Names come without their namespace prefix. */
export interface XmlVisitor {
  open?(name: string, attributes: Attributes, parent: string | undefined): void;
  text?(text: string, name: string | undefined, parent: string | undefined): void;
  close?(name: string): void;
}

const MAX_DEPTH = 64;

/** Builds no tree, and expands no entities but XML's own. A missing part has nothing to visit. */
export function walkXml(part: Buffer | undefined, visitor: XmlVisitor): void {
  if (!part) return;
  const path: string[] = [];
  const parser = new Parser(
    {
      onopentag(qualified, attributes) {
        const name = qualified.slice(qualified.indexOf(':') + 1);
        visitor.open?.(name, attributes, path.at(-1));
        if (path.push(name) > MAX_DEPTH) throw damaged();
      },
      ontext: (text) => visitor.text?.(text, path.at(-1), path.at(-2)),
      onclosetag() {
        const name = path.pop();
        if (name) visitor.close?.(name);
      },
    },
    { xmlMode: true },
  );
  parser.write(decodeText(part).text);
  if (path.length > 0) throw damaged();
}
