import { Plus } from 'lucide-react';
import type { ComponentProps } from 'react';

import { DialogButton } from './dialog-button';

/** A list's one primary action. */
export const CreateButton = ({
  dialog,
  children,
}: Pick<ComponentProps<typeof DialogButton>, 'dialog' | 'children'>) => (
  <DialogButton variant="solid" colorPalette="brand" dialog={dialog}>
    <Plus />
    {children}
  </DialogButton>
);
