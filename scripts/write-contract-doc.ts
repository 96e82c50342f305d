import { readFileSync, writeFileSync } from 'node:fs';

import { DOC, withAssumedTables } from './assumed-tables';

writeFileSync(DOC, await withAssumedTables(readFileSync(DOC, 'utf8')));
