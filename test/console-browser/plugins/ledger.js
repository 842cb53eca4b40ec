import { definePlugin } from '@tenon/sdk';

export default definePlugin({
  name: 'ledger',
  title: 'Ledger import',
  description: 'Bring old invoices into the notebook.',
  category: 'migration',
  uiCategory: 'financial',
  ui: { icon: 'money' },
  requirements: [
    { kind: 'plugin', name: 'notes' },
    { kind: 'env', name: 'LEDGER_FILE', hint: 'Set it to the path of your ledger.' },
  ],
});
