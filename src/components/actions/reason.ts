import { waiveOverlimitBody } from '@/api/generated/zod/queues';
import { formSchema } from '@/ui/form/form-schema';
import { textField } from '@/ui/form/schemas';

/** Every operation that takes a reason shares the contract's `Reason`, so any of them will do. */
export const reasonSchema = formSchema(waiveOverlimitBody, { reason: textField });

export const LONGEST_REASON = waiveOverlimitBody.shape.reason.maxLength ?? undefined;
