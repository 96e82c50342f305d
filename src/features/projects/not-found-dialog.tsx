import { Box, Dialog } from '@chakra-ui/react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';

import { mayOpen } from '@/session/access';
import { useCurrentUser } from '@/session/current-user';
import { ButtonLink } from '@/ui/controls/button';
import { Modal } from '@/ui/dialog/modal';
import { TextLink } from '@/ui/values/text';

export function NotFoundDialog({ id }: { id: number | undefined }) {
  const { t } = useTranslation();
  const user = useCurrentUser();
  const [isOpen, setOpen] = useState(true);
  if (!isOpen) return null;

  return (
    <Modal
      role="alertdialog"
      title={t('admin.projects.not_found')}
      onDismiss={() => setOpen(false)}
    >
      <Dialog.Body>
        <Dialog.Description>{t('admin.projects.not_found_text')}</Dialog.Description>
        {id && mayOpen(user, '/admin/logs') && (
          <Box mt="2">
            <TextLink to="/admin/logs" search={{ search: `projects/${id}` }}>
              {t('admin.projects.who_deleted')}
            </TextLink>
          </Box>
        )}
      </Dialog.Body>
      <Dialog.Footer>
        {mayOpen(user, '/validation/orders/list') && (
          <ButtonLink to="/validation/orders/list">{t('admin.projects.go_to_orders')}</ButtonLink>
        )}
        <ButtonLink to="/validation/projects" variant="solid" color="brand">
          {t('admin.projects.go_to_projects')}
        </ButtonLink>
      </Dialog.Footer>
    </Modal>
  );
}
