import type { VNode } from 'preact';
import type { Line } from './line.ts';

/** Draws the typed text, with its options as pills, under a text box whose own letters are invisible. */
export function Mirror({ text, line }: { text: string; line: Line | undefined }): VNode {
  const pills = line?.entries.map(({ option, text: typed }) => {
    const value = typed.trimEnd();
    return (
      <span key={option.name}>
        <span class="pill">
          <span class="name">{option.name}:</span>
          {value}
        </span>
        {typed.slice(value.length)}
      </span>
    );
  });
  return (
    <div class="mirror" aria-hidden="true">
      {line ? text.slice(0, line.command.path.length + 1) + line.loose : text}
      {pills}
      {/* Gives a last, empty line its height. */}
      {'\u200b'}
    </div>
  );
}
