import { crc32, deflateSync } from 'node:zlib';

import type { ProjectType } from '@/api/generated/model';

import type { Records } from '../../../engine/records';

const SIDE = 96;

const PICTURES = [
  { name: 'Web', color: [21, 128, 61], bars: 3 },
  { name: 'API', color: [37, 99, 235], bars: 2 },
  { name: 'Databáze', color: [124, 58, 237], bars: 4 },
  { name: 'Podzimní akce', color: [194, 65, 12], bars: 1 },
];

export const IMAGE_IDS: Partial<Record<ProjectType, number>> = { web: 1, api: 2, db: 3 };

function chunk(type: string, data: Buffer) {
  const framed = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  framed.writeUInt32BE(data.length);
  framed.writeUInt32BE(crc32(framed.subarray(4, -4)), framed.length - 4);
  return framed;
}

/** White bars on a colour, as a PNG with a palette of those two. */
export function drawPng(color: number[], bars: number) {
  const isBar = (x: number, y: number) => {
    const depth = y - (SIDE / 2 - bars * 8 + 4);
    return x >= 24 && x < SIDE - 24 && depth >= 0 && depth < bars * 16 && depth % 16 < 8;
  };
  // Each PNG row starts with its filter type, and 0 is none.
  const rows = Array.from({ length: SIDE }, (_, y) => [
    0,
    ...Array.from({ length: SIDE }, (_, x) => Number(isBar(x, y))),
  ]);
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    chunk('IHDR', Buffer.from([0, 0, 0, SIDE, 0, 0, 0, SIDE, 8, 3, 0, 0, 0])),
    chunk('PLTE', Buffer.from([...color, 255, 255, 255])),
    chunk('IDAT', deflateSync(Buffer.from(rows.flat()))),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}

export const seedImages = (): Records['images'][] =>
  PICTURES.map(({ name, color, bars }, index) => {
    const png = drawPng(color, bars);
    return {
      id: index + 1,
      name,
      mimeType: 'image/png',
      size: png.length,
      width: SIDE,
      height: SIDE,
      base64: png.toString('base64'),
    };
  });
