import { signal } from '@preact/signals';
import type { Widget } from '@tenon/sdk';
import pLimit from 'p-limit';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { WidgetResult } from '../../src/api.js';
import { problemOf, request } from '../state/client.js';
import { connection, isLive, revision } from '../state/live.js';

/** A browser opens six connections to a host, and slow widgets must leave some for the rest of the page. */
const inTurn = pLimit(3);

/** Raised when an action may have changed what widgets show. */
export const actionsRun = signal(0);

function useOnScreen<Target extends Element>(rootMargin: string) {
  const ref = useRef<Target>(null);
  const [onScreen, setOnScreen] = useState(false);
  useEffect(() => {
    const observer = new IntersectionObserver((seen) => setOnScreen(seen.at(-1)?.isIntersecting === true), {
      rootMargin,
    });
    if (ref.current) observer.observe(ref.current);
    return () => observer.disconnect();
  }, [rootMargin]);
  return { ref, onScreen };
}

/** Loads a widget while `ref` is within `margin` of the screen, so that a plugin further down is not even imported. */
export function useWidget<Target extends Element>(plugin: string, { id, refreshSeconds }: Widget, margin = '0px') {
  const { ref, onScreen } = useOnScreen<Target>(margin);
  const [result, setResult] = useState<WidgetResult>();
  const [round, setRound] = useState(0);
  const wanted = onScreen && isLive.value && connection.value === 'open';

  // Each load is a tool call, so scrolling back to a widget does not load it again unless something has changed.
  const occasion = [round, revision.value, actionsRun.value].join();
  const loadedFor = useRef('');

  useEffect(() => {
    if (!wanted) return;
    const stale = new AbortController();
    const { signal } = stale;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const again = () => {
      if (refreshSeconds) timer = setTimeout(() => (document.hidden ? again() : load()), refreshSeconds * 1000);
    };
    const load = async () => {
      const next = await inTurn(() => request('POST /api/widget', { body: { plugin, widget: id }, signal })).catch(
        (thrown): WidgetResult => ({ status: 'failed', message: problemOf(thrown).message }),
      );
      if (signal.aborted) return;
      setResult(next);
      if (next.status === 'ready') loadedFor.current = occasion;
      if (next.status !== 'needs-click') again();
    };
    if (loadedFor.current === occasion) again();
    else void load();
    return () => {
      stale.abort();
      clearTimeout(timer);
    };
  }, [plugin, id, refreshSeconds, wanted, occasion]);

  return { ref, result, refresh: () => setRound(round + 1) };
}
