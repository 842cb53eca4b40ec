import type { LanguageModelV4, LanguageModelV4Prompt } from '@ai-sdk/provider';
import type { Endpoint } from '../endpoint.js';

/** What differs between wire formats. */
export interface Dialect {
  /** `onEndMark` is called if the stream says that it is whole, in a way that the SDK does not report. */
  model(endpoint: Endpoint, id: string, onEndMark: () => void): LanguageModelV4;
  /** Whether a tool's result can hold images, and be marked as an error. */
  hasRichResults: boolean;
  /** Whether a user's message must come after an answer, as many chat templates insist. */
  alternates: boolean;
  /** Makes its last changes to a prompt, in place. */
  adapt?(prompt: LanguageModelV4Prompt): void;
}
