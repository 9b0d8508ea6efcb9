import type { VNode } from 'preact';
import type { FileView } from '../../protocol.ts';
import { Icon } from '../icon.tsx';

/** Discord fits a picture into 400 by 300 pixels. */
function fitted({ size }: FileView): FileView['size'] {
  if (!size) return undefined;
  const scale = Math.min(1, 400 / size.width, 300 / size.height);
  return { width: Math.round(size.width * scale), height: Math.round(size.height * scale) };
}

export function Picture({ file, kind }: { file: FileView | undefined; kind: string }): VNode | null {
  return file ? <img class={kind} src={file.url} alt={file.description ?? ''} {...fitted(file)} /> : null;
}

export function Attachment({ file }: { file: FileView }): VNode {
  if (file.isPicture) return <Picture file={file} kind="picture" />;
  return (
    <a class="download" href={file.url} download={file.name}>
      <Icon name="file" />
      <span>
        {file.name}
        <small>{file.bytes < 1024 ? `${file.bytes} bytes` : `${(file.bytes / 1024).toFixed(2)} KB`}</small>
      </span>
      <Icon name="download" />
    </a>
  );
}
