function summarise(values) {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return { median: (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2, min: sorted[0], max: sorted.at(-1) };
}

/**
 * Measures each server once a round. Who goes first rotates, so that drift in the machine falls on all alike.
 * The warm-up rounds fill the caches, the system's and the servers' own, and are not recorded.
 */
export async function interleave(servers, measure, { rounds, warmUpRounds = 2 }) {
  const results = servers.map((server) => ({ server, samples: [] }));
  for (let round = 0; round < warmUpRounds + rounds; round++) {
    for (let turn = 0; turn < results.length; turn++) {
      const { server, samples } = results[(round + turn) % results.length];
      const sample = await measure(server);
      if (round >= warmUpRounds) samples.push(sample);
    }
  }
  return results.map(({ server: { label, peer }, samples }) => ({
    label,
    peer,
    figures: Object.fromEntries(Object.keys(samples[0]).map((key) => [key, summarise(samples.map((s) => s[key]))])),
  }));
}
