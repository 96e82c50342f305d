import { InvalidArgumentError } from 'commander';

import { parseConfig, sameOriginConfig } from '@/lib/config';
import { toWebUrl } from '@/lib/urls';

export const wholeNumber = (min: number, max: number) => (text: string) => {
  if (!/^\d+$/.test(text) || Number(text) < min || Number(text) > max) {
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  }
  return Number(text);
};

export function webOrigin(text: string) {
  const url = toWebUrl(text);
  if (!url) throw new InvalidArgumentError('It must be an origin, such as https://admin.example.');
  return url.origin;
}

export const webOrigins = (text: string, earlier: string[] = []) => [...earlier, webOrigin(text)];

export function areaName(area: string) {
  try {
    return parseConfig({ ...sameOriginConfig, customerAppUrl: '/', area }).area;
  } catch {
    throw new InvalidArgumentError('It must be the `area` of config.json, such as validation.');
  }
}
