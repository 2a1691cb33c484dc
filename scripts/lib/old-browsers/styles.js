import cascadeLayers from '@csstools/postcss-cascade-layers';
import isPseudoClass from '@csstools/postcss-is-pseudo-class';
import hasPseudo from 'css-has-pseudo';
import postcss from 'postcss';
import logical from 'postcss-logical';

const TRANSFORMS = { translate: '0', rotate: '0deg', scale: '1' };
const isTransform = ({ prop }) => Object.hasOwn(TRANSFORMS, prop ?? '');
const isKeyframe = (rule) => rule.parent.name === 'keyframes';

function addFallback(node, missingFeature, fallback) {
  node.after(
    postcss.atRule({ name: 'supports', params: `not ${missingFeature}` }).append(fallback),
  );
}

function findAll(root, type, isWanted) {
  const found = [];
  root.walk((node) => {
    if (node.type === type && isWanted(node)) found.push(node);
  });
  return found;
}

/** The same as one `transform`. Its parts are variables, so that separate rules still add up. */
function asTransform(rule) {
  const parts = rule.nodes.filter(isTransform).map(({ prop, value }) => ({
    name: prop,
    value: value === 'none' ? TRANSFORMS[prop] : postcss.list.space(value).join(','),
  }));
  // A variable cannot be animated, so a keyframe has its own values in place.
  const inPlace = isKeyframe(rule) ? parts : [];
  const functions = Object.entries(TRANSFORMS).map(([name, unchanged]) => {
    const own = inPlace.find((part) => part.name === name);
    return `${name}(${own?.value ?? `var(--own-${name},${unchanged})`})`;
  });
  const variables = isKeyframe(rule) ? [] : parts;
  return rule
    .clone({ nodes: [] })
    .append(...variables.map(({ name, value }) => ({ prop: `--own-${name}`, value })))
    .append({ prop: 'transform', value: functions.join(' ') });
}

function lowerTransforms(root) {
  const hasTransform = (rule) => rule.some(isTransform);
  for (const rule of findAll(root, 'rule', (each) => !isKeyframe(each) && hasTransform(each))) {
    addFallback(rule, '(scale:1)', asTransform(rule));
  }
  const moves = (rule) => rule.name === 'keyframes' && rule.some(hasTransform);
  for (const keyframes of findAll(root, 'atrule', moves)) {
    const copy = keyframes.clone();
    for (const frame of copy.nodes.filter(hasTransform)) {
      frame.append(asTransform(frame).nodes);
      frame.nodes.filter(isTransform).forEach((each) => each.remove());
    }
    addFallback(keyframes, '(scale:1)', copy);
  }
  const notInherited = Object.keys(TRANSFORMS).map((name) => `--own-${name}:initial`);
  root.prepend(`*,::before,::after{${notInherited.join(';')}}`);
}

function lowerValues(root) {
  for (const each of findAll(root, 'decl', ({ value }) => /\d[dsl]v[hw]\b/.test(value))) {
    each.cloneBefore({ value: each.value.replace(/(?<=\d)[dsl](?=v[hw]\b)/g, '') });
  }
  // Chromium before 93 ignores `start` and `end` in a flex box. A grid takes either spelling.
  root.walkDecls(/^(align|justify|place)-/, (each) => {
    each.value = each.value.replace(/(?<!-)\b(start|end)\b/g, 'flex-$1');
  });
  // `hidden` on one axis alone would make the other scroll, and stop what is sticky inside.
  root.walkDecls('overflow', (each) => {
    if (each.value === 'clip') each.cloneBefore({ value: 'hidden' });
  });
  for (const { parent } of findAll(root, 'decl', ({ value }) => value === 'anywhere')) {
    const fallback = parent.clone({ nodes: [] }).append('word-break:break-word');
    addFallback(parent, '(overflow-wrap:anywhere)', fallback);
  }
}

function lowerFocusVisible(root) {
  for (const rule of findAll(root, 'rule', ({ selector }) => selector.includes(':focus-visible'))) {
    const selector = rule.selector.replaceAll(':focus-visible', ':focus');
    addFallback(rule, 'selector(:focus-visible)', rule.clone({ selector }));
  }
}

const own = (lower) => ({ postcssPlugin: lower.name, Once: lower });

/** The styles, rewritten for the oldest browsers that are supported. */
export async function lowerStyles(css) {
  const passes = [
    logical(),
    ...[lowerValues, lowerTransforms, lowerFocusVisible].map(own),
    isPseudoClass(),
    cascadeLayers(),
    // Last, as it encodes whole selectors for its script to match.
    hasPseudo(),
  ];
  for (const pass of passes) css = (await postcss(pass).process(css, { from: undefined })).css;
  return css;
}

/** The attributes whose changes the script for `:has()` must watch. */
export function attributesInHas(css) {
  const rules = findAll(postcss.parse(css), 'rule', ({ selector }) => selector.includes(':has('));
  return [...new Set(rules.flatMap(({ selector }) => selector.match(/(?<=\[)[\w-]+/g) ?? []))];
}
