import { createFileRoute } from '@tanstack/react-router';

import { ImportPage } from '@/features/statements/import-page';

export const Route = createFileRoute('/_app/validation/orders/import')({ component: ImportPage });
