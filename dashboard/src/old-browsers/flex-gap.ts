// Chromium before 84 knows `gap` for grids only. This puts margins in its place in flex boxes. It
// works on the page, as a stylesheet alone does not say which boxes are flex, or where they wrap.

type Side = 'top' | 'right' | 'bottom' | 'left';

/** Something that a flex box lays out. Bare text has no element, and can take no margin. */
interface Item {
  readonly element?: Element;
  readonly pseudo?: '::before' | '::after';
  readonly style?: CSSStyleDeclaration;
}

const MARK = 'data-flex-gap';

export function hasFlexGap(): boolean {
  const box = document.createElement('div');
  box.style.cssText = 'position:absolute;display:flex;flex-direction:column;row-gap:1px';
  box.append(document.createElement('div'), document.createElement('div'));
  document.body.append(box);
  const hasGap = box.scrollHeight === 1;
  box.remove();
  return hasGap;
}

function itemsOf(box: Element): Item[] {
  const generated = (pseudo: Item['pseudo']): Item[] => {
    const style = getComputedStyle(box, pseudo);
    return style.content === 'none' ? [] : [{ element: box, pseudo, style }];
  };
  const within = (parent: Element): Item[] =>
    [...parent.childNodes].flatMap((node) => {
      if (!(node instanceof Element)) return node instanceof Text && node.data.trim() ? [{}] : [];
      const style = getComputedStyle(node);
      return style.display === 'contents' ? within(node) : [{ element: node, style }];
    });
  return [...generated('::before'), ...within(box), ...generated('::after')]
    .filter(({ style }) => !style || (style.display !== 'none' && !isOutOfFlow(style)))
    .sort((one, other) => Number(one.style?.order ?? 0) - Number(other.style?.order ?? 0));
}

function isOutOfFlow({ position }: CSSStyleDeclaration): boolean {
  return position === 'absolute' || position === 'fixed';
}

/** The items of a wrapping row that lie below its first line. */
function wrappedItems(box: Element): Element[] {
  const elements = itemsOf(box).flatMap(({ element, pseudo }) =>
    element && !pseudo ? element : [],
  );
  const places = elements.map((element) => element.getBoundingClientRect());
  const first = places.findIndex(({ left, top, height }, index) => {
    const before = places[index - 1];
    return before && left < before.right && top + height / 2 > before.bottom;
  });
  return first < 0 ? [] : elements.slice(first);
}

/** The margin with the gap added, or undefined where the item cannot take it. */
function widened({ element, pseudo, style }: Item, side: Side, gap: string): string | undefined {
  if (!element || !style) return undefined;
  const property = `margin-${side}`;
  // Only the style map keeps `auto`, which must stay as it is.
  const margin = pseudo
    ? style.getPropertyValue(property)
    : String(element.computedStyleMap().get(property));
  return margin === 'auto' ? undefined : `${property}:calc(${margin} + ${gap})!important`;
}

function marginsIn(box: Element, wrapped: ReadonlySet<Element>): [Item, string][] {
  const { flexDirection, rowGap, columnGap } = getComputedStyle(box);
  const isRow = flexDirection.startsWith('row');
  const [start, end]: [Side, Side] = isRow ? ['left', 'right'] : ['top', 'bottom'];
  const items = itemsOf(box);
  if (flexDirection.endsWith('reverse')) items.reverse();
  const margins: [Item, string][] = [[{ element: box }, 'gap:0!important']];
  const add = (item: Item, side: Side, gap: string): boolean => {
    const margin = gap === 'normal' ? undefined : widened(item, side, gap);
    if (margin) margins.push([item, margin]);
    return margin !== undefined;
  };
  const gap = isRow ? columnGap : rowGap;
  items.forEach((item, index) => {
    const next = items[index + 1];
    if (next && !add(item, end, gap)) add(next, start, gap);
    if (item.element && !item.pseudo && wrapped.has(item.element)) add(item, 'top', rowGap);
  });
  return margins;
}

function applyMargins(sheet: HTMLStyleElement): void {
  const boxes = [...document.body.querySelectorAll('*')].filter((element) =>
    getComputedStyle(element).display.endsWith('flex'),
  );
  const wrapping = boxes.filter((box) => getComputedStyle(box).flexFlow === 'row wrap');
  const wrapped = new Set(wrapping.flatMap(wrappedItems));

  // Nothing is measured while the margins are off, so the page keeps its scroll position.
  sheet.textContent = '';
  const margins = boxes.flatMap((box) => marginsIn(box, wrapped));
  const rules = new Map<string, number>();
  const marks = new Map<Element, string>();
  for (const [{ element, pseudo = '' }, declaration] of margins) {
    const rule = `${pseudo}{${declaration}}`;
    if (!rules.has(rule)) rules.set(rule, rules.size);
    if (element) marks.set(element, `${marks.get(element) ?? ''} ${rules.get(rule)}`);
  }
  for (const element of document.querySelectorAll(`[${MARK}]`)) element.removeAttribute(MARK);
  for (const [element, mark] of marks) element.setAttribute(MARK, mark);
  sheet.textContent = [...rules].map(([rule, id]) => `[${MARK}~="${id}"]${rule}`).join('');
}

export function imitateFlexGap(): void {
  const sheet = document.head.appendChild(document.createElement('style'));
  let frame = 0;
  const update = (): void => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(() => {
      // The first pass decides where rows wrap, and the second spaces their lines.
      applyMargins(sheet);
      applyMargins(sheet);
    });
  };
  new MutationObserver((changes) => {
    if (changes.some(({ attributeName }) => attributeName !== MARK && attributeName !== 'style'))
      update();
  }).observe(document.body, { subtree: true, childList: true, attributes: true });
  addEventListener('resize', update);
  document.fonts.addEventListener('loadingdone', update);
  update();
}
