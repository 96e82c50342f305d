import type { Translation } from '@/api/generated/model';

import type { Area } from '../../engine/area';
import { translationHandlers } from './handlers';
import { seedTranslations } from './seed';

declare module '../../engine/records' {
  interface Records {
    translations: Translation & { id: number };
  }
}

export const translations: Area = {
  tag: 'translations',
  handlers: [translationHandlers],
  collections: {
    translations: {
      seed: ({ dataset }) => (dataset === 'empty' ? [] : seedTranslations()),
      loggedAs: 'translation',
    },
  },
};
