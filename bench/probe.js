// Loaded into each server under test. It only answers the benchmark's questions about the process.
process.on('message', (question) => {
  if (question !== 'cpuMs' && question !== 'heapBytes') return;
  if (question === 'heapBytes') for (let pass = 0; pass < 3; pass++) globalThis.gc();
  const { user, system } = process.cpuUsage();
  process.send(question === 'cpuMs' ? (user + system) / 1000 : process.memoryUsage().heapUsed);
});
process.on('disconnect', () => process.kill(process.pid, 'SIGTERM'));
