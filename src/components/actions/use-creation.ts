import { useNavigate } from '@tanstack/react-router';
import { useRef } from 'react';

import { toastSuccess } from '@/ui/feedback/toast';

import { type RecordKind, recordLink } from '../record-link';

/** A form's handlers for creating a record, whose page opens once the form counts as saved. */
export function useCreation<Values>(
  kind: RecordKind,
  done: string,
  create: (values: Values) => Promise<{ id: number }>,
) {
  const navigate = useNavigate();
  const createdId = useRef<number>(undefined);

  return {
    onSubmit: async (values: Values) => (createdId.current = (await create(values)).id),
    onSaved: () => {
      toastSuccess(done);
      if (createdId.current) void navigate(recordLink(kind, createdId.current));
    },
  };
}
