import type { CallOutcome, ToolResult } from '@tenon/sdk';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Badge, type Tone } from '../components/badge.js';
import { CodeBlock } from '../components/layout.js';
import { dataIn, humanise, prettyJson } from '../support/format.js';

type Content = ToolResult['content'][number];

export const outcomeTone = (outcome: CallOutcome): Tone =>
  outcome === 'ok' ? 'success' : outcome === 'cancelled' ? 'neutral' : 'danger';

export function OutcomeBadge({ outcome }: { outcome: CallOutcome }) {
  return (
    <Badge dot tone={outcomeTone(outcome)}>
      {outcome === 'ok' ? 'OK' : humanise(outcome)}
    </Badge>
  );
}

/** Drawn on a canvas: the page's policy allows no `data:` URL, and a bitmap can hold no script or link. */
function Picture({ data, mimeType }: { data: string; mimeType: string }) {
  const ref = useRef<HTMLCanvasElement>(null);
  const [failed, setFailed] = useState(false);
  useEffect(() => {
    const draw = async (canvas: HTMLCanvasElement) => {
      const bitmap = await createImageBitmap(new Blob([Uint8Array.from(atob(data), (byte) => byte.charCodeAt(0))]));
      Object.assign(canvas, { width: bitmap.width, height: bitmap.height });
      canvas.getContext('2d')?.drawImage(bitmap, 0, 0);
    };
    if (ref.current) draw(ref.current).catch(() => setFailed(true));
  }, [data]);
  if (failed) return <p class="muted">An image ({mimeType}) that cannot be shown here.</p>;
  return <canvas ref={ref} role="img" aria-label="The image that the tool returned" />;
}

function Block({ block }: { block: Content }) {
  if (block.type === 'image') return <Picture {...block} />;
  if (block.type === 'audio') return <p class="muted">A sound ({block.mimeType}), which is not played here.</p>;
  if (block.type !== 'text') return <CodeBlock label="Output" text={prettyJson(block)} />;
  const data = dataIn(block.text);
  return <CodeBlock label="Output" text={data ? prettyJson(data) : block.text} />;
}

export function CallOutput({ result: { content, structuredContent } }: { result: ToolResult }) {
  // A structured result comes with a copy of itself as text.
  const copy = JSON.stringify(structuredContent);
  const blocks = content.filter((block) => block.type !== 'text' || block.text !== copy);
  return (
    <>
      {blocks.map((block) => (
        <Block block={block} />
      ))}
      {structuredContent !== undefined && <CodeBlock label="Structured output" text={prettyJson(structuredContent)} />}
      {content.length === 0 && structuredContent === undefined && <p class="muted">The tool returned nothing.</p>}
    </>
  );
}
