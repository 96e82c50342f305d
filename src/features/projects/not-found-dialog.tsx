import { Box, Button, Dialog } from '@chakra-ui/react';
import { Link } from '@tanstack/react-router';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';

import { mayOpen } from '@/session/access';
import { useCurrentUser } from '@/session/current-user';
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
          <Button asChild>
            <Link to="/validation/orders/list">{t('admin.projects.go_to_orders')}</Link>
          </Button>
        )}
        <Button asChild variant="solid" colorPalette="brand">
          <Link to="/validation/projects">{t('admin.projects.go_to_projects')}</Link>
        </Button>
      </Dialog.Footer>
    </Modal>
  );
}
