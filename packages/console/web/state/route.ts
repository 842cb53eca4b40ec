import { signal } from '@preact/signals';

function readRoute(): string[] {
  try {
    return location.hash.split('/').slice(1).filter(Boolean).map(decodeURIComponent);
  } catch {
    return ['malformed'];
  }
}

/** The steps of the address's fragment: `#/tools/shout` gives `['tools', 'shout']`. */
export const route = signal(readRoute());

addEventListener('hashchange', () => {
  route.value = readRoute();
});

export const hrefOf = (...steps: string[]): string =>
  `#/${steps.map((step) => encodeURIComponent(step.toWellFormed())).join('/')}`;

export function navigate(href: string): void {
  location.hash = href;
}
