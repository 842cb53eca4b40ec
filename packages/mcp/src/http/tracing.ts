import { AsyncLocalStorage } from 'node:async_hooks';
import { type Context, defaultTextMapGetter, ROOT_CONTEXT, SpanKind, SpanStatusCode } from '@opentelemetry/api';
import { getNumberFromEnv, W3CTraceContextPropagator } from '@opentelemetry/core';
import { OTLPTraceExporter as JsonExporter } from '@opentelemetry/exporter-trace-otlp-http';
import { OTLPTraceExporter as ProtobufExporter } from '@opentelemetry/exporter-trace-otlp-proto';
import {
  defaultResource,
  detectResources,
  resourceAttributesEnvDetector,
  resourceFromAttributes,
  serviceNameEnvDetector,
} from '@opentelemetry/resources';
import { BatchSpanProcessor, type SpanExporter, TracerProvider } from '@opentelemetry/sdk-trace';
import type { Host } from '@tenon/core';
import { version } from '../../package.json';
import type { Accepted, Answer } from './endpoint.js';
import { requestsIn } from './messages.js';
import { samplerFromEnv } from './sampler.js';

export interface Tracing {
  /** Serves a request, so that its calls' spans join the trace that it names. */
  within(accepted: Accepted, serve: (accepted: Accepted) => Promise<Answer>): Promise<Answer>;
  /** Sends the last spans. */
  close(): Promise<void>;
}

/** One span for each tool call. It says what was decided, and holds nothing of the input, the result or the caller. */
export function startTracing(host: Host, protocol: 'http/protobuf' | 'http/json', onError: (error: Error) => void) {
  const exporter = protocol === 'http/json' ? new JsonExporter() : new ProtobufExporter();
  // Nothing is registered globally: that is left to the program, or to a plugin.
  const provider = new TracerProvider({
    resource: defaultResource()
      .merge(resourceFromAttributes({ 'service.name': 'tenon', 'service.version': version }))
      .merge(detectResources({ detectors: [resourceAttributesEnvDetector, serviceNameEnvDetector] })),
    sampler: samplerFromEnv(),
    spanProcessors: [
      new BatchSpanProcessor({
        exporter: reportingFailures(exporter, onError),
        scheduledDelayMillis: getNumberFromEnv('OTEL_BSP_SCHEDULE_DELAY'),
        exportTimeoutMillis: getNumberFromEnv('OTEL_BSP_EXPORT_TIMEOUT'),
        maxQueueSize: getNumberFromEnv('OTEL_BSP_MAX_QUEUE_SIZE'),
        maxExportBatchSize: getNumberFromEnv('OTEL_BSP_MAX_EXPORT_BATCH_SIZE'),
      }),
    ],
  });
  const tracer = provider.getTracer('tenon', version);
  const propagator = new W3CTraceContextPropagator();
  const parent = new AsyncLocalStorage<Context>();

  const unsubscribe = host.onEvent((event) => {
    if (!('call' in event)) return;
    const { call, outcome, verdict, decidedBy, durationMs, hooks } = event;
    // The name of a tool that does not exist is whatever the client typed.
    const tool = outcome === 'unknown_tool' ? undefined : call.name;
    const hasFailed = outcome !== 'ok' && outcome !== 'input_required';
    const attributes = {
      'mcp.method.name': 'tools/call',
      'gen_ai.operation.name': 'execute_tool',
      'gen_ai.tool.name': tool,
      'gen_ai.tool.call.id': call.id,
      'error.type': hasFailed ? outcome : undefined,
      'tenon.outcome': outcome,
      'tenon.verdict': verdict,
      'tenon.decided_by': decidedBy,
      'tenon.hooks': hooks.map((step) => `${step.plugin} ${step.hook} ${step.verdict}`),
    };
    const endTime = Date.now();
    const kind = call.origin.via === 'mcp' ? SpanKind.SERVER : SpanKind.INTERNAL;
    const options = { kind, attributes, startTime: endTime - durationMs };
    const span = tracer.startSpan(
      tool ? `tools/call ${tool}` : 'tools/call',
      options,
      parent.getStore() ?? ROOT_CONTEXT,
    );
    if (hasFailed) span.setStatus({ code: SpanStatusCode.ERROR });
    span.end(endTime);
  });

  return {
    within(accepted, serve) {
      const meta = requestsIn(accepted.body)[0]?.params?._meta;
      const carrier = typeof meta?.traceparent === 'string' ? meta : accepted.headers;
      return parent.run(propagator.extract(ROOT_CONTEXT, carrier, defaultTextMapGetter), serve, accepted);
    },
    async close() {
      unsubscribe();
      // A failed export has been reported already.
      await provider.shutdown().catch(() => {});
    },
  } satisfies Tracing;
}

function reportingFailures(exporter: SpanExporter, onError: (error: Error) => void): SpanExporter {
  return {
    export: (spans, done) =>
      exporter.export(spans, (result) => {
        if (result.error) onError(new Error(`Spans could not be exported: ${result.error.message}`));
        done(result);
      }),
    shutdown: () => exporter.shutdown(),
  };
}
