// Bytes as the text of a script element. Base64 would add a third to them, and this adds a seventh.
//
// Two characters hold 14 bits, or 13 where 14 could be more than they can count. Every ASCII character
// is used but NUL and CR, which HTML changes.

const BASE = 126;
const CR = 13;
const LOW_BITS = (1 << 13) - 1;

function bitCount(value: number): number {
  return (value & LOW_BITS) < BASE * BASE - (1 << 13) ? 14 : 13;
}

export function toText(bytes: Uint8Array): string {
  const codes = new Uint8Array(Math.ceil((bytes.length * 16) / 13) + 4);
  let [length, bits, count] = [0, 0, 0];
  const put = (): void => {
    const taken = bitCount(bits);
    const value = bits & ((1 << taken) - 1);
    for (const digit of [value % BASE, Math.floor(value / BASE)]) codes[length++] = digit + (digit + 1 < CR ? 1 : 2);
    [bits, count] = [bits >> taken, count - taken];
  };
  for (const byte of bytes) {
    [bits, count] = [bits | (byte << count), count + 8];
    if (count >= 14) put();
  }
  while (count > 0) put();
  return `${String(bytes.length)}:${new TextDecoder().decode(codes.subarray(0, length))}`;
}

export function fromText(text: string): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(parseInt(text));
  const digitAt = (index: number): number => text.charCodeAt(index) - (text.charCodeAt(index) < CR ? 1 : 2);
  let [length, bits, count] = [0, 0, 0];
  for (let index = text.indexOf(":") + 1; length < bytes.length; index += 2) {
    const value = digitAt(index) + BASE * digitAt(index + 1);
    bits |= value << count;
    for (count += bitCount(value); count >= 8; count -= 8, bits >>= 8) bytes[length++] = bits;
  }
  return bytes;
}

/** The contents of a gzip file that has been made text. */
export async function gunzip(text: string): Promise<Uint8Array> {
  const stream = new Blob([fromText(text)]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}
