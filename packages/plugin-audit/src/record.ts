import type { CallOrigin, CallReport } from '@tenon/sdk';
import type { AuditSettings } from './settings.js';

export const FORMAT_VERSION = 1;
// A client chooses its own name, its session's id and the tool's name.
const MAX_NAME_CHARS = 256;

/** One line of the log. */
export interface AuditRecord extends Pick<CallReport, 'verdict' | 'outcome' | 'durationMs'> {
  version: number;
  time: string;
  id: string;
  tool: string;
  origin: CallOrigin;
  decidedBy?: string;
  /** The guards that wanted the person's approval. */
  askedBy?: string[];
  sessionId?: string;
  project?: string;
  input?: unknown;
  /** In place of `input`: the start of its JSON, where the whole is too long. */
  inputStart?: string;
}

/** A call that the console made by itself, to draw a widget. */
export const isWidgetLoad = ({ via, client }: CallOrigin): boolean => via === 'console' && client === 'widget';

const clip = <Name extends string | undefined>(name: Name) => name?.slice(0, MAX_NAME_CHARS) as Name;

export function lineFor(report: CallReport, time: string, project: string | undefined, settings: AuditSettings) {
  const { id, name, origin, sessionId, input } = report.call;
  const { via, client, nativeName, caller } = origin;
  const askedBy = report.hooks.filter(({ verdict }) => verdict === 'ask').map(({ plugin }) => plugin);
  const record: AuditRecord = {
    version: FORMAT_VERSION,
    time,
    id: clip(id),
    tool: clip(name),
    origin: { via, client: clip(client), nativeName: clip(nativeName), caller: clip(caller) },
    verdict: report.verdict,
    outcome: report.outcome,
    decidedBy: report.decidedBy,
    askedBy: askedBy.length > 0 ? askedBy : undefined,
    durationMs: Math.round(report.durationMs * 1000) / 1000,
    sessionId: clip(sessionId),
    project,
  };
  if (settings.recordArguments) Object.assign(record, argumentsOf(input, settings.maxArgumentChars));
  return JSON.stringify(record);
}

function argumentsOf(input: unknown, maxChars: number): Pick<AuditRecord, 'input' | 'inputStart'> {
  try {
    const json = JSON.stringify(input, (_key, value) => (typeof value === 'bigint' ? String(value) : value));
    return json.length <= maxChars ? { input: JSON.parse(json) } : { inputStart: json.slice(0, maxChars) };
  } catch {
    // A schema may yield what JSON cannot hold. The call is recorded all the same.
    return { inputStart: '' };
  }
}
