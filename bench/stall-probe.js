// Loaded into the server under test. It notes the longest time between two turns of the event loop.
import { readFileSync } from 'node:fs';

/** Of this thread alone, which only Linux tells. */
function cpuMs() {
  try {
    return parseInt(readFileSync('/proc/thread-self/schedstat', 'latin1')) / 1e6;
  } catch {
    return NaN;
  }
}

const readers = { longestHoldCpuMs: cpuMs, longestHoldMs: () => performance.now() };
const meters = Object.entries(readers).map(([name, read]) => ({
  name,
  read,
  last: read(),
  longest: 0,
}));

function note() {
  for (const meter of meters) {
    const now = meter.read();
    meter.longest = Math.max(meter.longest, now - meter.last);
    meter.last = now;
  }
}

setInterval(note, 1).unref();
// Each answer covers the time since the last.
process.on('message', (question) => {
  if (question === 'peakRssBytes') process.send(process.resourceUsage().maxRSS * 1024);
  const meter = meters.find(({ name }) => name === question);
  if (!meter) return;
  note();
  process.send(meter.longest || 0);
  meter.longest = 0;
});
