import { randomUUID } from 'node:crypto';
import { openSync, unlinkSync, writeFileSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const CHUNK_BYTES = 2 ** 20;

/**
 * Opens an empty temporary file and deletes it at once. What is then written to the descriptor has no name on disk, and
 * the system frees it when the process ends, even if it is killed. The caller closes the descriptor.
 */
export function openNamelessFile(): number {
  const path = join(tmpdir(), `toolboard-${randomUUID()}`);
  const descriptor = openSync(path, 'wx+', 0o600);
  unlinkSync(path);
  return descriptor;
}

export async function copyInto(descriptor: number, path: string): Promise<void> {
  const source = await open(path);
  try {
    const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
    for (;;) {
      const { bytesRead } = await source.read(buffer);
      if (bytesRead === 0) return;
      writeFileSync(descriptor, buffer.subarray(0, bytesRead));
    }
  } finally {
    await source.close();
  }
}
