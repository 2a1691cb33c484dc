// For `--import`, as NODE_OPTIONS may not hold this flag. In tsc and ESLint, V8's inlining costs more
// than it gains.
import { setFlagsFromString } from 'node:v8';

setFlagsFromString('--no-turbo-inlining');
