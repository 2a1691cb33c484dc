export const METRICS_TOKEN = 'a-secret-for-prometheus';

/** A server's figures by name, labels included. It must run with METRICS_TOKEN. */
export async function readMetrics(url) {
  const headers = { authorization: `Bearer ${METRICS_TOKEN}` };
  const text = await (await fetch(`${url}/metrics`, { headers })).text();
  const samples = [...text.matchAll(/^(\w\S*) (\S+)$/gm)];
  return Object.fromEntries(samples.map(([, name, value]) => [name, Number(value)]));
}
