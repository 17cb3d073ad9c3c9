import { z } from 'zod';
import {
  boolean,
  confidential,
  type Declarations,
  type ListenAddress,
  listenAddress,
  type SettingType,
  text,
} from './types.ts';

const off = z
  .string()
  .regex(/^off$/i)
  .transform(() => null);

export const TELEMETRY_SETTINGS = {
  privateAddress: {
    variable: 'ARENA_PPROF_ADDR',
    type: {
      schema: z.union([off, listenAddress.schema]),
      expected: 'off or an address such as 127.0.0.1:6060',
    } as SettingType<ListenAddress | null>,
    fallback: '127.0.0.1:6060',
    meaning: 'Where [metrics and profiles](observability.md) are served, to this machine alone.',
  },
  metricsToken: {
    variable: 'ARENA_METRICS_TOKEN',
    type: confidential('16 characters or more'),
    meaning: 'Serves `/metrics` on `ARENA_ADDR` too, to whoever sends this as a bearer token.',
  },
  otlpEnabled: {
    variable: 'ARENA_OTEL_ENABLED',
    type: boolean,
    fallback: 'false',
    meaning: 'Sends traces over OTLP/HTTP.',
  },
  otlpEndpoint: {
    variable: 'ARENA_OTEL_ENDPOINT',
    type: confidential('`host:4318` or an http or https address'),
    meaning: 'The collector. Unset: `OTEL_EXPORTER_OTLP_ENDPOINT`, or else `localhost:4318`.',
  },
  otlpInsecure: {
    variable: 'ARENA_OTEL_INSECURE',
    type: boolean,
    fallback: 'true',
    meaning: 'Reaches a collector that is given as `host:4318` without TLS.',
  },
  tracesInLog: {
    variable: 'ARENA_OTEL_STDOUT',
    type: boolean,
    fallback: 'false',
    meaning: 'Writes each span as a line of the log, with or without OTLP.',
  },
  traceShare: {
    variable: 'ARENA_OTEL_SAMPLE_RATIO',
    type: {
      schema: z.string().transform(Number).pipe(z.number().min(0).max(1)),
      expected: 'a number from 0 to 1',
    } as SettingType<number>,
    fallback: 1,
    meaning: "The share of new traces that is kept. One that comes with a request keeps its sender's choice.",
  },
  serviceName: {
    variable: 'ARENA_OTEL_SERVICE_NAME',
    type: text,
    fallback: 'arena-server',
    meaning: 'The `service.name` of the traces.',
  },
} as const satisfies Declarations;
