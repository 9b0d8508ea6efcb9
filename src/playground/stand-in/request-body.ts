import { Refusal } from './refusal.ts';

export interface Upload {
  /** The `n` of `files[n]`. */
  slot: string;
  name: string;
  data: Buffer;
}

export interface RequestBody {
  json: unknown;
  uploads: Upload[];
  size: number;
}

function parseJson(bytes: Buffer | undefined): unknown {
  try {
    return bytes?.length ? JSON.parse(bytes.toString()) : {};
  } catch {
    throw new Refusal('invalidJson', 'the body is not JSON');
  }
}

// Slices the buffer instead of copying it: in a benchmark, the stand-in must cost less than the bot it measures.
function* partsOf(bytes: Buffer, boundary: string): Generator<{ headers: string; data: Buffer }> {
  const divider = `\r\n--${boundary}`;
  let start = bytes.indexOf(`--${boundary}`);
  for (let end = bytes.indexOf(divider, start); end !== -1; end = bytes.indexOf(divider, start)) {
    const headersEnd = bytes.indexOf('\r\n\r\n', start);
    yield { headers: bytes.toString('utf8', start, headersEnd), data: bytes.subarray(headersEnd + 4, end) };
    start = end + divider.length;
  }
}

export function parseRequestBody(bytes: Buffer, contentType = ''): RequestBody {
  const boundary = /^multipart\/form-data;.*boundary="?([^";]+)/.exec(contentType)?.[1];
  if (!boundary) return { json: parseJson(bytes), uploads: [], size: bytes.length };

  let payload: Buffer | undefined;
  const uploads: Upload[] = [];
  for (const { headers, data } of partsOf(bytes, boundary)) {
    const [, slot, name] = /name="files\[(\d+)\]"; filename="([^"]*)"/.exec(headers) ?? [];
    if (slot && name) uploads.push({ slot, name, data });
    else if (headers.includes('name="payload_json"')) payload = data;
    else throw new Refusal('invalidBody', 'a multipart body holds only payload_json and files[n]');
  }
  return { json: parseJson(payload), uploads, size: bytes.length };
}
