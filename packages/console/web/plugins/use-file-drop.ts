import { useEffect, useState } from 'preact/hooks';

/** Takes a file that is dropped anywhere in the window, and says whether one is being dragged over it. */
export function useFileDrop(onDrop: (file: File) => void): boolean {
  const [dragging, setDragging] = useState(false);
  useEffect(() => {
    const gone = new AbortController();
    const on = (type: 'dragover' | 'dragleave' | 'drop') =>
      addEventListener(
        type,
        (event) => {
          if (!event.dataTransfer?.types.includes('Files')) return;
          event.preventDefault();
          setDragging(type === 'dragover');
          const [file] = event.dataTransfer.files;
          if (type === 'drop' && file) onDrop(file);
        },
        { signal: gone.signal },
      );
    for (const type of ['dragover', 'dragleave', 'drop'] as const) on(type);
    return () => gone.abort();
  }, [onDrop]);
  return dragging;
}
