import type { JsonSchema } from '@tenon/sdk';
import { useState } from 'preact/hooks';
import { Button } from '../components/button.js';
import { Dialog } from '../components/dialog.js';
import { openDialog } from '../shell/overlays.js';
import { Properties } from './field.js';
import { blankFor, propertiesOf, type Schema } from './shape.js';
import { useValidation } from './use-validation.js';

interface Request {
  title: string;
  message?: string;
  schema: JsonSchema;
  yes: string;
}

type Values = Record<string, unknown>;

function FormDialog({ title, message, yes, close, ...request }: Request & { close(values?: Values): void }) {
  const schema = request.schema as Schema;
  const [value, setValue] = useState(() => blankFor(schema) ?? {});
  const { errors, passes } = useValidation(schema, value);
  return (
    <Dialog
      title={title}
      onClose={() => close()}
      onSubmit={() => passes() && close(value as Values)}
      buttons={
        <>
          <Button onClick={() => close()}>Cancel</Button>
          <Button kind="primary" submit>
            {yes}
          </Button>
        </>
      }
    >
      {message && <p class="prose">{message}</p>}
      <Properties properties={propertiesOf(schema)} path={[]} value={value} errors={errors} onChange={setValue} />
    </Dialog>
  );
}

/** Undefined if the person cancels. */
export const askForForm = (request: Request, until?: AbortSignal) =>
  openDialog<Values>((close) => <FormDialog {...request} close={close} />, until);
