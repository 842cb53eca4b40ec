import type { Host } from '@tenon/core';
import { fail } from '@tenon/core/internal';
import type { Tracing } from './tracing.js';

/** Starts tracing if OpenTelemetry's standard variables name an exporter. Otherwise its SDK is not loaded. */
export async function tracingFor(host: Host, onError: (error: Error) => void): Promise<Tracing | undefined> {
  const setting = (name: string) => process.env[`OTEL_${name}`]?.trim().toLowerCase() || undefined;
  const otlp = (name: string) => setting(`EXPORTER_OTLP_TRACES_${name}`) ?? setting(`EXPORTER_OTLP_${name}`);
  const exporter = setting('TRACES_EXPORTER') ?? (otlp('ENDPOINT') ? 'otlp' : 'none');
  if (exporter === 'none' || setting('SDK_DISABLED') === 'true') return undefined;
  const protocol = otlp('PROTOCOL') ?? 'http/protobuf';
  if (exporter !== 'otlp' || (protocol !== 'http/protobuf' && protocol !== 'http/json')) {
    const hint = 'Use otlp with http/protobuf or http/json, or set OTEL_TRACES_EXPORTER=none.';
    fail('http_invalid', `Spans cannot be exported by "${exporter === 'otlp' ? protocol : exporter}"`, hint);
  }
  return (await import('./tracing.js')).startTracing(host, protocol, onError);
}
