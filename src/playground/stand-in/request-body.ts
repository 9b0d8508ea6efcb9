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

function parseJson(text: string): unknown {
  try {
    return text ? JSON.parse(text) : {};
  } catch {
    throw new Refusal('invalidJson', 'the body is not JSON');
  }
}

export async function parseRequestBody(bytes: Buffer<ArrayBuffer>, contentType = ''): Promise<RequestBody> {
  const size = bytes.length;
  if (!contentType.startsWith('multipart/form-data')) return { json: parseJson(bytes.toString()), uploads: [], size };

  const form = await new Response(bytes, { headers: { 'content-type': contentType } }).formData();
  let json: unknown = {};
  const uploads: Upload[] = [];
  for (const [field, value] of form) {
    const slot = /^files\[(\d+)\]$/.exec(field)?.[1];
    if (typeof value === 'string' && field === 'payload_json') {
      json = parseJson(value);
    } else if (typeof value !== 'string' && slot) {
      uploads.push({ slot, name: value.name, data: Buffer.from(await value.arrayBuffer()) });
    } else {
      throw new Refusal('invalidBody', 'a multipart body holds only payload_json and files[n]');
    }
  }
  return { json, uploads, size };
}
