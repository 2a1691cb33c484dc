import postcss from 'postcss';
import parseSelectors from 'postcss-selector-parser';
import parseValue from 'postcss-value-parser';
import { compat, isMissing, membersOf } from './support.ts';

const { properties, selectors, types, 'at-rules': atRules } = compat.css;

const FUNCTIONS = Object.fromEntries([types.color, types.gradient, types].flatMap(membersOf));
const UNITS = [
  [/^[dsl]v(h|w|i|b|min|max)$/, types.length.viewport_percentage_units_dynamic],
  [/^cq/, types.length.container_query_length_units],
];

/** MDN has `gap` in a grid and in a flex box apart. The polyfills see to the second. */
const featureOf = (property) => properties[property]?.grid_context ?? properties[property];

function missingFromDeclaration({ prop, value, parent }) {
  const prefix = parent.some((each) => each.prop === `-webkit-${prop}`) ? '-webkit-' : undefined;
  const lacks = (feature) => feature?.__compat && isMissing(feature, { prefix });
  if (parent.type === 'rule' && lacks(featureOf(prop))) return [prop];
  const found = [];
  parseValue(value).walk(({ type, value: word }) => {
    if (type === 'function' && lacks(FUNCTIONS[word])) found.push(`${word}()`);
    if (type !== 'word') return;
    const { unit } = parseValue.unit(word);
    if (unit && lacks(UNITS.find(([units]) => units.test(unit))?.[1] ?? types.length[unit]))
      found.push(unit);
    if (
      word === 'subgrid'
        ? lacks(properties['grid-template-rows'].subgrid)
        : lacks(properties[prop]?.[word])
    )
      found.push(`${prop}: ${word}`);
  });
  return found;
}

function missingFromSelector(selector) {
  const found = [];
  parseSelectors()
    .astSync(selector)
    .walkPseudos(({ value, nodes }) => {
      const feature = selectors[value.replace(/^:+/, '')];
      if (feature && isMissing(feature)) found.push(value);
      const isComplex = nodes.length > 1 || nodes[0]?.length > 1;
      if (value === ':not' && isComplex && isMissing(selectors.not.selector_list))
        found.push(':not(a, b)');
    });
  return found;
}

/** Whether a stand-in follows the rule, for browsers that lack the feature. */
function hasStandIn(rule, feature) {
  const block = rule.parent.name === 'keyframes' ? rule.parent : rule;
  const wanted = /^(translate|rotate|scale)$/.test(feature) ? 'scale:' : feature.replace(' ', '');
  let next = block.next();
  for (; next?.name === 'supports' || next?.selector?.includes(':has('); next = next.next()) {
    if (next.params?.startsWith('not ') && next.params.includes(wanted)) return true;
  }
  return false;
}

/** An earlier value stands in, unless a variable keeps a browser from dropping the later one. */
function hasEarlierValue(declaration) {
  const { prop, value } = declaration;
  const earlier = declaration.prev();
  const isLate = prop.startsWith('--') || value.includes('var(');
  return !isLate && earlier?.prop === prop && missingFromDeclaration(earlier).length === 0;
}

/** What a stylesheet uses with no fallback that a supported browser lacks: `{ feature, where }`. */
export function missingFromStyles(css) {
  const found = [];
  const note = (features, where) => found.push(...features.map((feature) => ({ feature, where })));
  postcss.parse(css).walk((node) => {
    if (node.type === 'atrule') {
      if (atRules[node.name] && isMissing(atRules[node.name])) note([`@${node.name}`], node.params);
      if (node.name === 'media' && /[<>]/.test(node.params)) note(['@media (a < b)'], node.params);
    } else if (node.type === 'rule' && node.parent.name !== 'keyframes') {
      const isPolyfilled = (feature) =>
        feature === ':has' && node.prev()?.selector?.includes('[csstools-has-');
      const features = missingFromSelector(node.selector);
      note(
        features.filter((each) => !isPolyfilled(each) && !hasStandIn(node, each)),
        node.selector,
      );
    } else if (node.type === 'decl' && !hasEarlierValue(node)) {
      const features = missingFromDeclaration(node);
      note(
        features.filter((each) => !hasStandIn(node.parent, each)),
        node.parent.selector,
      );
    }
  });
  return found;
}
