import { Parser } from 'htmlparser2';

export type Attributes = Readonly<Record<string, string | undefined>>;

/** Names come without their namespace prefix. */
export interface XmlVisitor {
  open?(name: string, attributes: Attributes, parent: string | undefined): void;
  text?(text: string, name: string | undefined, parent: string | undefined): void;
  close?(name: string): void;
}

const MAX_DEPTH = 64;

/** Builds no tree, and expands no entities but XML's own. `damaged` makes what a broken text throws. */
export function walkXmlText(text: string, visitor: XmlVisitor, damaged: () => Error): void {
  const path: string[] = [];
  const parser = new Parser(
    {
      onopentag(qualified, attributes) {
        const name = qualified.slice(qualified.indexOf(':') + 1);
        visitor.open?.(name, attributes, path.at(-1));
        if (path.push(name) > MAX_DEPTH) throw damaged();
      },
      ontext: (content) => visitor.text?.(content, path.at(-1), path.at(-2)),
      onclosetag() {
        const name = path.pop();
        if (name) visitor.close?.(name);
      },
    },
    { xmlMode: true },
  );
  parser.write(text);
  if (path.length > 0) throw damaged();
}
