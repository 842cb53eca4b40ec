import { decodeHTMLStrict } from 'entities/decode';
import { Lexer, type MarkedToken, type Token, type Tokens } from 'marked';
import { type ComponentChildren, h } from 'preact';
import { useMemo } from 'preact/hooks';
import { CodeBlock, ExternalLink, Scroller } from './layout.js';

/** The page has the first level, and the panel the second. */
const TOP_HEADING = 3;

/** Tokens become elements, and never a string of HTML: so HTML in the text is shown as it was typed. */
export function Markdown({ text }: { text: string }) {
  const content = useMemo(() => {
    const tokens = Lexer.lex(text);
    const depths = tokens.flatMap((token) => (token.type === 'heading' ? [Number(token.depth)] : []));
    return render(tokens, [...new Set(depths)].sort());
  }, [text]);
  return <div class="markdown">{content}</div>;
}

function render(tokens: readonly Token[], depths: readonly number[]): ComponentChildren {
  const inside = (parent: { tokens?: Token[] }) => render(parent.tokens ?? [], depths);
  const cell = (tag: 'th' | 'td') => (own: Tokens.TableCell) => h(tag, { 'data-align': own.align }, inside(own));

  return (tokens as MarkedToken[]).map((token) => {
    switch (token.type) {
      case 'space':
      case 'def':
        return null;
      case 'text':
        return token.tokens ? inside(token) : decodeHTMLStrict(token.raw);
      case 'escape':
        return token.text;
      case 'heading':
        return h(`h${Math.min(6, TOP_HEADING + Math.max(0, depths.indexOf(token.depth)))}`, null, inside(token));
      case 'paragraph':
        return <p>{inside(token)}</p>;
      case 'blockquote':
      case 'strong':
      case 'em':
      case 'del':
        return h(token.type, null, inside(token));
      case 'br':
      case 'hr':
        return h(token.type, null);
      case 'codespan':
        return <code>{token.text}</code>;
      case 'code':
        return <CodeBlock label="Code" text={token.text} />;
      case 'checkbox':
        return token.checked ? '☑ ' : '☐ ';
      case 'link':
        return <ExternalLink href={token.href}>{inside(token)}</ExternalLink>;
      // Loading an image would tell its server that the page was opened.
      case 'image':
        return <ExternalLink href={token.href}>{token.text || 'image'}</ExternalLink>;
      case 'list': {
        const items = token.items.map((item) => <li>{inside(item)}</li>);
        return token.ordered ? <ol start={Number(token.start)}>{items}</ol> : <ul>{items}</ul>;
      }
      case 'table':
        return (
          <Scroller label="Table">
            <table>
              <thead>
                <tr>{token.header.map(cell('th'))}</tr>
              </thead>
              <tbody>
                {token.rows.map((row) => (
                  <tr>{row.map(cell('td'))}</tr>
                ))}
              </tbody>
            </table>
          </Scroller>
        );
      default:
        return token.type === 'html' && token.block ? <p>{token.raw}</p> : token.raw;
    }
  });
}
