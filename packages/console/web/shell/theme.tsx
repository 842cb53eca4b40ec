import { effect, signal } from '@preact/signals';
import { Moon, Sun, SunMoon } from 'lucide';
import { Button } from '../components/button.js';

const KEY = 'tenon-theme';
const THEMES = {
  system: { icon: SunMoon, next: 'light' },
  light: { icon: Sun, next: 'dark' },
  dark: { icon: Moon, next: 'system' },
} as const;

const stored = localStorage.getItem(KEY);
const theme = signal<keyof typeof THEMES>(stored === 'light' || stored === 'dark' ? stored : 'system');

effect(() => {
  document.documentElement.dataset.theme = theme.value;
  localStorage.setItem(KEY, theme.value);
});

export function ThemeButton() {
  const { icon, next } = THEMES[theme.value];
  const advance = () => {
    theme.value = next;
  };
  return <Button kind="quiet" icon={icon} label={`Theme: ${theme.value}`} onClick={advance} />;
}
