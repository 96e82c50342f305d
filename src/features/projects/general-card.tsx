import { HStack } from '@chakra-ui/react';
import { Archive, Trash2 } from 'lucide-react';
import { useTranslation } from 'react-i18next';

import type { Project } from '@/api/generated/model';
import { useArchiveProject, useDeleteProject } from '@/api/generated/projects';
import { useLeaving } from '@/components/actions/use-leaving';
import { PROJECT_TYPE_LABELS } from '@/components/product-labels';
import { labelOf } from '@/i18n/labels';
import { customerAppUrl } from '@/lib/customer-app';
import { ConfirmDialog } from '@/ui/dialog/confirm-dialog';
import { DialogButton } from '@/ui/dialog/dialog-button';
import { SectionCard } from '@/ui/layout/section-card';
import { CopyText } from '@/ui/values/copy-text';
import { Detail, Details } from '@/ui/values/details';
import { ExternalLink, Time } from '@/ui/values/values';

export function GeneralCard({ project }: { project: Project }) {
  const { t } = useTranslation();
  const actions = (
    <HStack>
      {!project.archivedAt && (
        <DialogButton
          dialog={(close) => <RemovalDialog project={project} kind="archive" onClose={close} />}
        >
          <Archive />
          {t('admin.projects.archive.label')}
        </DialogButton>
      )}
      <DialogButton
        color="fg.error"
        dialog={(close) => <RemovalDialog project={project} kind="delete" onClose={close} />}
      >
        <Trash2 />
        {t('admin.projects.delete.label')}
      </DialogButton>
    </HStack>
  );

  return (
    <SectionCard title={t('admin.projects.general')} actions={actions}>
      <Details>
        <Detail label={t('app.global.name')}>{project.name}</Detail>
        <Detail label={t('app.global.id')}>
          <CopyText text={String(project.id)} />
        </Detail>
        <Detail label={t('admin.projects.type')}>
          {labelOf(PROJECT_TYPE_LABELS, project.type)}
        </Detail>
        {project.type === 'web' && (
          <Detail label={t('admin.projects.domain')}>
            <ExternalLink url={project.url} />
          </Detail>
        )}
        <Detail label={t('app.global.created')}>
          <Time value={project.created} />
        </Detail>
        <Detail label={t('admin.projects.customer_app')}>
          <a
            className="link"
            href={customerAppUrl(`/projects/${project.id}`)}
            target="_blank"
            rel="noreferrer"
          >
            {t('admin.projects.open_in_app')}
          </a>
        </Detail>
      </Details>
    </SectionCard>
  );
}

interface RemovalDialogProps {
  project: Project;
  kind: 'archive' | 'delete';
  onClose: () => void;
}

function RemovalDialog({ project: { id, name }, kind, onClose }: RemovalDialogProps) {
  const { t } = useTranslation();
  const mutation = useLeaving(
    { to: '/validation/projects' },
    t(`admin.projects.${kind}.done`, { name }),
  );
  const writes = {
    archive: useArchiveProject({ mutation }),
    delete: useDeleteProject({ mutation }),
  };

  return (
    <ConfirmDialog
      title={t(`admin.projects.${kind}.title`, { name })}
      confirmLabel={t(`admin.projects.${kind}.label`)}
      failureTitle={t(`admin.projects.${kind}.failed`)}
      onConfirm={() => writes[kind].mutateAsync({ id })}
      onClose={onClose}
    >
      {t(`admin.projects.${kind}.text`)}
    </ConfirmDialog>
  );
}
