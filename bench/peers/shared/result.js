export const textResult = (text) => ({ content: [{ type: 'text', text }] });
