// Each vendor's streaming format, its errors, and the histories that it refuses.
export const USAGE = { inputTokens: 25, outputTokens: 7 };
export const SIGNATURE = 'c2lnbmF0dXJl';

const pieces = (text = '') => text.match(/.{1,8}/gsu) ?? [];
const argumentsOf = ({ input = {} }) => (typeof input === 'string' ? input : JSON.stringify(input));
const isObject = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);

export const openai = {
  keyIn: (headers) => headers.authorization?.replace('Bearer ', ''),
  frame: (event) => `data: ${typeof event === 'string' ? event : JSON.stringify(event)}\n\n`,
  error: (status, message, code = status === 429 ? 'rate_limit_exceeded' : null) => ({
    error: { message, type: status >= 500 ? 'server_error' : 'invalid_request_error', param: null, code },
  }),
  get overflow() {
    const message =
      "This model's maximum context length is 8192 tokens. However, your messages resulted in 9000 tokens.";
    return this.error(400, message, 'context_length_exceeded');
  },

  stream({ text, thinking, calls = [], finish }, { model, stream_options }, serial) {
    const head = { id: `chatcmpl-${serial}`, object: 'chat.completion.chunk', created: 1, model };
    const chunk = (delta, finish_reason = null) => ({ ...head, choices: [{ index: 0, delta, finish_reason }] });
    const deltas = [
      { role: 'assistant', content: '' },
      ...pieces(thinking).map((reasoning_content) => ({ reasoning_content })),
      ...pieces(text).map((content) => ({ content })),
      ...calls.flatMap((call, index) =>
        [
          { id: call.id ?? `call_${serial}_${index}`, type: 'function', function: { name: call.name, arguments: '' } },
          ...pieces(argumentsOf(call)).map((piece) => ({ function: { arguments: piece } })),
        ].map((delta) => ({ tool_calls: [{ index, ...delta }] })),
      ),
    ];
    const reason = { length: 'length', filtered: 'content_filter' }[finish] ?? (calls.length ? 'tool_calls' : 'stop');
    const usage = { prompt_tokens: USAGE.inputTokens, completion_tokens: USAGE.outputTokens };
    return {
      content: deltas.map((delta) => chunk(delta)),
      ending: [
        chunk({}, reason),
        ...(stream_options?.include_usage ? [{ ...head, choices: [], usage }] : []),
        '[DONE]',
      ],
    };
  },

  faultIn({ model, messages, tools, max_tokens }) {
    if (!model) return 'you must provide a model parameter';
    if (tools?.length === 0) return "Invalid 'tools': empty array.";
    if (max_tokens && /^(o\d|gpt-5)/.test(model)) return "Unsupported parameter: 'max_tokens'.";
    let open = new Set();
    for (const message of [...messages, { role: 'end' }]) {
      if (message.role === 'tool') {
        if (!open.delete(message.tool_call_id)) return "A 'tool' message must answer a preceding 'tool_calls'.";
        if (typeof message.content !== 'string') return "A 'tool' message can hold only text.";
      } else if (open.size > 0) return `These tool_call_ids did not have response messages: ${[...open]}`;
      else open = new Set(message.tool_calls?.map(({ id }) => id));
    }
  },
};

const ANTHROPIC_ERRORS = {
  400: 'invalid_request_error',
  401: 'authentication_error',
  403: 'permission_error',
  404: 'not_found_error',
  413: 'request_too_large',
  429: 'rate_limit_error',
  529: 'overloaded_error',
};

export const anthropic = {
  keyIn: (headers) => headers['x-api-key'],
  frame: (event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`,
  error: (status, message) => ({ type: 'error', error: { type: ANTHROPIC_ERRORS[status] ?? 'api_error', message } }),
  get overflow() {
    return this.error(400, 'prompt is too long: 210000 tokens > 200000 maximum');
  },

  stream({ text, thinking, calls = [], finish }, { model }, serial) {
    const thoughts = pieces(thinking).map((piece) => ({ type: 'thinking_delta', thinking: piece }));
    const blocks = [
      thinking && [{ type: 'thinking', thinking: '' }, ...thoughts, { type: 'signature_delta', signature: SIGNATURE }],
      text && [{ type: 'text', text: '' }, ...pieces(text).map((piece) => ({ type: 'text_delta', text: piece }))],
      ...calls.map((call, index) => [
        { type: 'tool_use', id: call.id ?? `toolu_${serial}_${index}`, name: call.name, input: {} },
        ...pieces(argumentsOf(call)).map((partial_json) => ({ type: 'input_json_delta', partial_json })),
      ]),
    ].filter(Boolean);
    const usage = { input_tokens: USAGE.inputTokens - 20, cache_read_input_tokens: 20, output_tokens: 1 };
    const message = {
      id: `msg_${serial}`,
      type: 'message',
      role: 'assistant',
      model,
      content: [],
      stop_reason: null,
      usage,
    };
    const stop_reason =
      { length: 'max_tokens', filtered: 'refusal' }[finish] ?? (calls.length ? 'tool_use' : 'end_turn');
    return {
      content: [
        { type: 'message_start', message },
        { type: 'ping' },
        ...blocks.flatMap(([content_block, ...deltas], index) => [
          { type: 'content_block_start', index, content_block },
          ...deltas.map((delta) => ({ type: 'content_block_delta', index, delta })),
          { type: 'content_block_stop', index },
        ]),
      ],
      ending: [
        {
          type: 'message_delta',
          delta: { stop_reason, stop_sequence: null },
          usage: { output_tokens: USAGE.outputTokens },
        },
        { type: 'message_stop' },
      ],
    };
  },

  faultIn({ model, max_tokens, messages }, headers) {
    if (!model || !max_tokens || !headers['anthropic-version'])
      return 'model, max_tokens and anthropic-version are required';
    const seen = new Set();
    const open = new Set();
    for (const { content } of messages) {
      const blocks = typeof content === 'string' ? [{ type: 'text', text: content }] : content;
      if (blocks.length === 0) return 'all messages must have non-empty content';
      for (const block of blocks.slice(0, open.size)) open.delete(block.tool_use_id);
      if (open.size > 0) break;
      for (const block of blocks) {
        if (block.type === 'text' && !block.text.trim()) return 'text content blocks must contain non-whitespace text';
        if (block.type === 'thinking' && block.signature !== SIGNATURE)
          return 'Invalid `signature` in `thinking` block';
        if (block.type === 'tool_result' && !seen.has(block.tool_use_id))
          return 'unexpected `tool_use_id` in `tool_result`';
        if (block.type !== 'tool_use') continue;
        if (!/^[\w-]+$/.test(block.id) || seen.has(block.id))
          return '`tool_use` ids must be unique, and match ^[a-zA-Z0-9_-]+$';
        if (!isObject(block.input)) return 'tool_use.input: Input should be a valid dictionary';
        seen.add(block.id);
        open.add(block.id);
      }
    }
    if (open.size > 0)
      return `\`tool_use\` ids were found without \`tool_result\` blocks immediately after: ${[...open]}`;
  },
};
