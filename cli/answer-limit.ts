/** The most of one answer that the command reads into memory. */
export const LARGEST_ANSWER_MB = 20;

const LARGEST_ANSWER_BYTES = LARGEST_ANSWER_MB * 1_000_000;

/** Reads a body. If it is over the limit, drops the connection and returns nothing. */
export async function readWithinLimit({ headers, body }: Response) {
  const reader = body?.getReader();
  const chunks: Uint8Array[] = [];
  // The header may be missing, or count compressed bytes, so the chunks are counted too.
  const declared = Number(headers.get('Content-Length')) || 0;
  for (let size = 0; Math.max(size, declared) <= LARGEST_ANSWER_BYTES;) {
    const chunk = (await reader?.read())?.value;
    if (!chunk) return Buffer.concat(chunks);
    chunks.push(chunk);
    size += chunk.length;
  }
  await reader?.cancel();
  return undefined;
}
