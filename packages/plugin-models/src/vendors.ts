export interface Vendor {
  description: string;
  /** The wire format. */
  dialect: 'anthropic' | 'chat-completions';
  baseUrl: string;
  baseUrlVariable?: string;
  /** Without one, the provider needs no key, and is used only when it is named. */
  keyVariable?: string;
  defaultModel?: string;
}

export const VENDORS = {
  anthropic: {
    description: "Claude, through Anthropic's Messages API.",
    dialect: 'anthropic',
    baseUrl: 'https://api.anthropic.com',
    baseUrlVariable: 'ANTHROPIC_BASE_URL',
    keyVariable: 'ANTHROPIC_API_KEY',
    defaultModel: 'claude-sonnet-5-5',
  },
  openai: {
    description: 'OpenAI, or any endpoint that speaks Chat Completions.',
    dialect: 'chat-completions',
    baseUrl: 'https://api.openai.com/v1',
    baseUrlVariable: 'OPENAI_BASE_URL',
    keyVariable: 'OPENAI_API_KEY',
    defaultModel: 'gpt-5.4',
  },
  openrouter: {
    description: 'The models of many vendors, through OpenRouter.',
    dialect: 'chat-completions',
    baseUrl: 'https://openrouter.ai/api/v1',
    keyVariable: 'OPENROUTER_API_KEY',
  },
  ollama: {
    description: 'Models that Ollama serves on this machine.',
    dialect: 'chat-completions',
    baseUrl: 'http://127.0.0.1:11434/v1',
  },
  llamacpp: {
    description: "A model that llama.cpp's server runs on this machine.",
    dialect: 'chat-completions',
    baseUrl: 'http://127.0.0.1:8080/v1',
  },
} satisfies Record<string, Vendor>;

export type VendorName = keyof typeof VENDORS;

export const vendors = Object.entries(VENDORS) as [VendorName, Vendor][];

export const keySetting = (name: VendorName) => `${name}ApiKey` as const;
export const baseUrlSetting = (name: VendorName) => `${name}BaseUrl` as const;
