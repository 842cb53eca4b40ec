import type { LanguageModelV3, LanguageModelV3Prompt } from '@ai-sdk/provider';
import type { Endpoint } from '../endpoint.js';

/** What differs between wire formats. */
export interface Dialect {
  model(endpoint: Endpoint, id: string): LanguageModelV3;
  /** Whether a tool's result can hold images, and be marked as an error. */
  hasRichResults: boolean;
  /** Makes its last changes to a prompt, in place. */
  adapt(prompt: LanguageModelV3Prompt): void;
}
