import { HStack } from '@chakra-ui/react';
import { useTranslation } from 'react-i18next';

import type { Project } from '@/api/generated/model';
import { PROJECT_TYPE_LABELS } from '@/components/product-labels';
import { labelOf } from '@/i18n/labels';
import { DialogButton } from '@/ui/dialog/dialog-button';
import { Badge } from '@/ui/values/badge';

import { AssignDialog } from './tariffs/assign-dialog';

export function ProjectBadges({ project }: { project: Project }) {
  const { t } = useTranslation();
  return (
    <HStack gap="1.5">
      <Badge>{labelOf(PROJECT_TYPE_LABELS, project.type)}</Badge>
      {project.internal && <Badge color="blue">{t('admin.projects.internal')}</Badge>}
      {project.archivedAt && <Badge color="gray">{t('admin.projects.state.archived')}</Badge>}
    </HStack>
  );
}

export function ProjectActions({ project }: { project: Project }) {
  const { t } = useTranslation();
  return (
    <DialogButton
      variant="solid"
      colorPalette="brand"
      dialog={(close) => <AssignDialog project={project} onClose={close} />}
    >
      {t('admin.tariffs.assign_product')}
    </DialogButton>
  );
}
