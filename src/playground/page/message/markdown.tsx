// Discord's block markdown, which goes by lines and has none of CommonMark's paragraphs.
import type { ComponentChild, VNode } from 'preact';
import { inline } from './inline.tsx';

const lines = (block: string) => block.replace(/\n$/, '').split('\n');
const items = (block: string) =>
  lines(block).map((line) => (
    <li key={line} class={line.startsWith(' ') ? 'nested' : undefined}>
      {inline(line.replace(/^ *\S+ /, ''))}
    </li>
  ));

/** Each pattern matches only from the start of a line, apart from the code block's. */
const rules: [RegExp, (...groups: string[]) => ComponentChild][] = [
  [/```(?:\w*\n)?(.+?)\n?```\n?/s, (code) => <pre>{code}</pre>],
  [/^>>> (.*)/ms, (quoted) => <blockquote>{blocks(quoted)}</blockquote>],
  [/^((?:> .*\n?)+)/m, (quoted) => <blockquote>{blocks(quoted.replace(/^> /gm, ''))}</blockquote>],
  [/^(#{1,3}) +(.+)\n?/m, (marks, words) => <div class={`heading-${marks.length}`}>{inline(words)}</div>],
  [/^-# +(.+)\n?/m, (words) => <small class="subtext">{inline(words)}</small>],
  [/^((?: *[-*] .+\n?)+)/m, (list) => <ul>{items(list)}</ul>],
  [/^((?: *\d+\. .+\n?)+)/m, (list) => <ol start={Number.parseInt(list, 10)}>{items(list)}</ol>],
];

function blocks(text: string): ComponentChild[] {
  const [first] = rules
    .flatMap(([pattern, draw]) => {
      const match = pattern.exec(text);
      return match ? { match, draw } : [];
    })
    .sort((a, b) => a.match.index - b.match.index);
  if (!first) return inline(text);
  const { match, draw } = first;
  const after = text.slice(match.index + match[0].length);
  return [inline(text.slice(0, match.index)), draw(...match.slice(1)), blocks(after)];
}

export function Markdown({ text }: { text: string }): VNode {
  return <div class="markdown">{blocks(text.trim())}</div>;
}
