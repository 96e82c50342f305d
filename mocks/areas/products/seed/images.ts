import { encode } from 'fast-png';

import type { ProjectType } from '@/api/generated/model';

import { toBase64 } from '../../../engine/bytes';
import type { Records } from '../../../engine/records';

const SIDE = 96;

const PICTURES = [
  { name: 'Web', color: [21, 128, 61], bars: 3 },
  { name: 'API', color: [37, 99, 235], bars: 2 },
  { name: 'Databáze', color: [124, 58, 237], bars: 4 },
  { name: 'Podzimní akce', color: [194, 65, 12], bars: 1 },
];

export const IMAGE_IDS: Partial<Record<ProjectType, number>> = { web: 1, api: 2, db: 3 };

/** White bars on a colour, as a PNG. */
export function drawPng(color: number[], bars: number) {
  const isBar = (x: number, y: number) => {
    const depth = y - (SIDE / 2 - bars * 8 + 4);
    return x >= 24 && x < SIDE - 24 && depth >= 0 && depth < bars * 16 && depth % 16 < 8;
  };
  const pixels = Array.from({ length: SIDE * SIDE }, (_, index) =>
    isBar(index % SIDE, Math.floor(index / SIDE)) ? [255, 255, 255] : color,
  );
  return encode({ width: SIDE, height: SIDE, channels: 3, data: Uint8Array.from(pixels.flat()) });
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
      base64: toBase64(png),
    };
  });
