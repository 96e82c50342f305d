import type { Choices } from '@/features/statements/reading/csv/layout';
import { readStatement } from '@/features/statements/reading/read-statement';

import { type Content, toBytes } from './statement-files';

export const readFiles = (files: Record<string, Content>, choices?: Partial<Choices>) =>
  readStatement(
    Object.entries(files).map(([name, content]) => ({ name, bytes: toBytes(content) })),
    { mappings: {}, dateOrders: {}, ...choices },
  );

export const readFile = (content: Content, choices?: Partial<Choices>) =>
  readFiles({ statement: content }, choices);
