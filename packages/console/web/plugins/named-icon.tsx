import type { IconName } from '@tenon/sdk';
import * as lucide from 'lucide';
import { Icon } from '../components/icon.js';
import { own } from '../support/values.js';

const ICONS: Record<IconName, lucide.IconNode> = {
  activity: lucide.Activity,
  archive: lucide.Archive,
  bell: lucide.Bell,
  book: lucide.BookOpen,
  bot: lucide.Bot,
  bug: lucide.Bug,
  calendar: lucide.Calendar,
  chart: lucide.ChartColumn,
  check: lucide.Check,
  clock: lucide.Clock,
  cloud: lucide.Cloud,
  code: lucide.Code,
  database: lucide.Database,
  download: lucide.Download,
  file: lucide.FileText,
  folder: lucide.Folder,
  git: lucide.GitBranch,
  globe: lucide.Globe,
  key: lucide.KeyRound,
  link: lucide.Link,
  list: lucide.List,
  mail: lucide.Mail,
  message: lucide.MessageSquare,
  money: lucide.Banknote,
  play: lucide.Play,
  plug: lucide.Plug,
  refresh: lucide.RefreshCw,
  search: lucide.Search,
  settings: lucide.Settings,
  shield: lucide.Shield,
  terminal: lucide.Terminal,
  trash: lucide.Trash2,
  upload: lucide.Upload,
  users: lucide.Users,
};

/** An icon that a plugin chose: one of the names, or an emoji. */
export function NamedIcon({ name = 'plug' }: { name?: string }) {
  const icon = own<lucide.IconNode>(ICONS, name);
  return icon ? (
    <Icon of={icon} />
  ) : (
    <span class="icon emoji" aria-hidden="true">
      {name}
    </span>
  );
}
