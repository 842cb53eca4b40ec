import { ShieldQuestionMark } from 'lucide';
import type { Answer, Question } from '../../src/api.js';
import { CodeBlock } from '../components/layout.js';
import { Notice } from '../components/notice.js';
import { askForForm } from '../form/form-dialog.js';
import { confirm } from '../shell/overlays.js';
import { findPlugin } from '../state/live.js';
import { prettyJson } from '../support/format.js';

/** What the person approves must be what they see, so characters that hide or reorder text are written as escapes. */
const visibly = (json: string) =>
  json.replace(/[\p{Default_Ignorable_Code_Point}\p{Cf}\u007f-\u009f\u2028\u2029]/gu, (hidden) =>
    hidden
      .split('')
      .map((unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)
      .join(''),
  );

function confirmationFor(question: Exclude<Question, { kind: 'elicit' }>) {
  if (question.kind === 'ask') {
    const body = (
      <>
        {question.asks.map(({ plugin, reason }) => (
          <Notice
            tone="warning"
            icon={ShieldQuestionMark}
            message={`${findPlugin(plugin)?.name ?? plugin}: ${reason}`}
          />
        ))}
        <CodeBlock label="The input that will run" text={visibly(prettyJson(question.input))} />
      </>
    );
    return { title: `Allow ${question.tool}?`, body, yes: 'Allow', no: 'Deny' };
  }
  const { plugin, from, to, hasCredentials } = question;
  const body = (
    <p>
      It was installed from {from ? <code>{from}</code> : 'another source'}. The one from <code>{to}</code> would get
      its settings{hasCredentials && ', its stored credentials'} and its data.
    </p>
  );
  return { title: `Replace ${plugin}?`, body, yes: 'Replace' };
}

export async function putQuestion(question: Question, until: AbortSignal): Promise<Omit<Answer, 'id'>> {
  if (question.kind !== 'elicit') {
    return { action: (await confirm(confirmationFor(question), until)) ? 'accept' : 'decline' };
  }
  const { message, schema } = question;
  const content = await askForForm({ title: 'The tool has a question', message, schema, yes: 'Answer' }, until);
  return content ? { action: 'accept', content } : { action: 'cancel' };
}
