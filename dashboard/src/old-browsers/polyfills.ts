// Only older browsers fetch this, ahead of the app. The build adds the parts of core-js.
import cssHasPseudo from 'css-has-pseudo/browser';
import { hasFlexGap, imitateFlexGap } from './flex-gap.ts';
import { supportListenerSignal } from './listener-signal.ts';

/** The attributes that some `:has()` asks about. The build fills it in. */
declare const ATTRIBUTES_IN_HAS: string[];

supportListenerSignal();
document.addEventListener('DOMContentLoaded', () => {
  cssHasPseudo(document, { observedAttributes: ATTRIBUTES_IN_HAS });
  if (!hasFlexGap()) imitateFlexGap();
});
