import { Plus } from 'lucide-react';
import type { ComponentProps } from 'react';

import { DialogButton } from './dialog-button';

/** A list's one primary action. */
export const CreateButton = ({
  children,
  ...button
}: Pick<ComponentProps<typeof DialogButton>, 'dialog' | 'hidden' | 'children'>) => (
  <DialogButton variant="solid" color="brand" {...button}>
    <Plus />
    {children}
  </DialogButton>
);
