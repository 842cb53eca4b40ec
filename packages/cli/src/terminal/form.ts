import type { ElicitRequest } from '@tenon/core';
import { type ElicitAnswer, type JsonSchema, z } from '@tenon/sdk';
import { errorStyle, inert, oneLine } from '../print/style.js';
import { hanging, say } from './say.js';

/** Asks for a line. Undefined if the person breaks off. */
export type Question = (prompt: string) => Promise<string | undefined>;

export const isYes = (answer: string | undefined): boolean => /^y(es)?$/i.test(answer?.trim() ?? '');
const isNo = (answer: string) => /^no?$/i.test(answer.trim());

/** Has the person fill in a plugin's form, a field at a time. */
export async function fillForm(
  { message, requestedSchema }: ElicitRequest,
  ask: Question,
): Promise<ElicitAnswer<Record<string, unknown>>> {
  say(errorStyle.yellow(hanging('? ', inert(message))));
  const fields = Object.entries((requestedSchema.properties ?? {}) as Record<string, JsonSchema>);
  const required = (requestedSchema.required ?? []) as string[];
  // With no fields, the form is itself a yes-or-no question.
  const consent = await ask(fields.length > 0 ? '  Answer it? [Y/n] ' : '  Accept? [y/N] ');
  if (consent === undefined) return { action: 'cancel' };
  if (!isYes(consent) && (consent.trim() !== '' || fields.length === 0)) return { action: 'decline' };

  const entries: [string, unknown][] = [];
  for (const [name, field] of fields) {
    const answer = await askForField(name, field, required.includes(name), ask);
    if (!answer) return { action: 'cancel' };
    if (answer.value !== undefined) entries.push([name, answer.value]);
  }
  return { action: 'accept', content: Object.fromEntries(entries) };
}

async function askForField(name: string, field: JsonSchema, isRequired: boolean, ask: Question) {
  const choices = choicesIn(field);
  if (field.description) say(errorStyle.dim(hanging('  ', oneLine(String(field.description)))));
  for (const [i, { title }] of choices.entries()) say(`    ${i + 1}) ${oneLine(title)}`);
  const notes = [
    field.type === 'boolean' && 'y/n',
    field.type === 'array' && 'with commas between',
    field.default !== undefined ? `default: ${field.default}` : !isRequired && 'optional',
  ].filter(Boolean);
  const prompt = `  ${oneLine(`${field.title ?? name}${notes.length > 0 ? ` (${notes.join('; ')})` : ''}`)}: `;
  const schema = z.fromJSONSchema(field);

  for (;;) {
    const typed = await ask(prompt);
    if (typed === undefined) return undefined;
    const isBlank = typed.trim() === '';
    if (isBlank && (field.default !== undefined || !isRequired)) return { value: field.default };
    const value = typedValue(typed, field, choices);
    const fault = isBlank ? 'This one is required' : schema.safeParse(value).error?.issues[0]?.message;
    if (fault === undefined) return { value };
    say(errorStyle.red(hanging('  ', `${oneLine(fault)}.`)));
  }
}

type Choice = { value: unknown; title: string };

function choicesIn(field: JsonSchema): Choice[] {
  const { enum: plain = [], oneOf, anyOf } = (field.items ?? field) as Record<string, JsonSchema[] | undefined>;
  const titled = (oneOf ?? anyOf)?.map((one) => ({ value: one.const, title: String(one.title ?? one.const) }));
  return titled ?? plain.map((value) => ({ value, title: String(value) }));
}

function typedValue(typed: string, { type }: JsonSchema, choices: Choice[]): unknown {
  const choose = (word: string) =>
    (choices.find(({ value, title }) => String(value) === word || title === word) ?? choices[Number(word) - 1])
      ?.value ?? word;
  if (type === 'array') return typed.split(',').map((word) => choose(word.trim()));
  if (choices.length > 0) return choose(typed.trim());
  if (type === 'boolean') return isYes(typed) || (isNo(typed) ? false : typed);
  return type === 'number' || type === 'integer' ? Number(typed) : typed;
}
