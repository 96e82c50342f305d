import * as z from 'zod/mini';

import { userStoredValue } from '@/session/user-storage';

import { ROLES, type SavedMappings } from './reading/csv/roles';

export const useSavedMappings = userStoredValue<SavedMappings>(
  'statement-columns',
  z.record(z.string(), z.partialRecord(z.enum(ROLES), z.string())),
  {},
);
