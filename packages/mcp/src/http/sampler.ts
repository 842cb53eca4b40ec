import { getStringFromEnv } from '@opentelemetry/core';
import {
  AlwaysOffSampler,
  AlwaysOnSampler,
  ParentBasedSampler,
  type Sampler,
  TraceIdRatioBasedSampler,
} from '@opentelemetry/sdk-trace';
import { fail } from '@tenon/core/internal';

const PARENT_BASED = /^parentbased_/;
const ROOTS = new Map<string, () => Sampler>([
  ['always_on', () => new AlwaysOnSampler()],
  ['always_off', () => new AlwaysOffSampler()],
  ['traceidratio', () => new TraceIdRatioBasedSampler(ratio())],
]);

/** The sampler that `OTEL_TRACES_SAMPLER` names. OpenTelemetry reads that only in its whole SDK for Node. */
export function samplerFromEnv(): Sampler {
  const name = getStringFromEnv('OTEL_TRACES_SAMPLER')?.trim().toLowerCase() ?? 'parentbased_always_on';
  const root = ROOTS.get(name.replace(PARENT_BASED, ''))?.();
  if (!root) {
    const hint = `Set OTEL_TRACES_SAMPLER to one of ${[...ROOTS.keys()].join(', ')}, with or without parentbased_ before it.`;
    fail('http_invalid', `Spans cannot be sampled by "${name}"`, hint);
  }
  return PARENT_BASED.test(name) ? new ParentBasedSampler({ root }) : root;
}

function ratio(): number {
  const given = getStringFromEnv('OTEL_TRACES_SAMPLER_ARG') ?? '1';
  const share = Number(given);
  if (share >= 0 && share <= 1) return share;
  fail('http_invalid', `"${given}" is not a share of traces`, 'Set OTEL_TRACES_SAMPLER_ARG to a number from 0 to 1.');
}
