import type { ProjectSort } from '@/api/generated/model';
import { listProjectsQueryParams } from '@/api/generated/zod/projects';

import type { Call } from '../call';
import {
  getGetProjectMockHandler,
  getGetProjectWalletMockHandler,
  getListProjectPackagesMockHandler,
  getListProjectsMockHandler,
} from '../generated/projects/projects.msw';
import { createListing, timeOf } from '../listing';
import type { Collections, Records } from '../records';

const OWNER_ROLE = { id: 1, name: 'owner' };

const listProjects = createListing<Records['projects'], ProjectSort>({
  searchIn: ({ name, url }) => [name, url],
  sortBy: { name: ({ name }) => name, created: ({ created }) => timeOf(created) },
});

function present(record: Records['projects'], tariffs: Collections['tariffs']) {
  const { ownerId: _owner, peakRequests: _traffic, ...project } = record;
  return {
    ...project,
    projectProducts: tariffs.filter(({ projectId }) => projectId === record.id),
  };
}

export function projectHandlers(call: Call) {
  const { store, id, now } = call;

  function packagesOfProject() {
    const project = store.get('projects', id);
    return store.all('creditPackages').filter(({ projectId }) => projectId === project.id);
  }

  return [
    getListProjectsMockHandler(() => {
      const { data, pagination } = listProjects(
        store.all('projects'),
        call.query(listProjectsQueryParams),
      );
      const ids = new Set(data.map((project) => project.id));
      const tariffs = store.all('tariffs').filter(({ projectId }) => ids.has(projectId));
      return { data: data.map((project) => present(project, tariffs)), pagination };
    }),

    getGetProjectMockHandler(() => {
      const record = store.get('projects', id);
      const detail = { project: present(record, store.all('tariffs')), projectInvitees: [] };
      const owner = store.find('customers', record.ownerId);
      if (!owner) return { ...detail, projectUsers: [] };

      const userData = { email: owner.email, firstname: owner.firstname, lastname: owner.lastname };
      return {
        ...detail,
        userData,
        userInProject: { userId: owner.id },
        projectUsers: [{ userId: owner.id, roleId: OWNER_ROLE.id, role: OWNER_ROLE, userData }],
      };
    }),

    getListProjectPackagesMockHandler(packagesOfProject),

    getGetProjectWalletMockHandler(() => ({
      credits: packagesOfProject()
        .filter(({ validTo }) => !validTo || new Date(validTo) > now)
        .reduce((sum, { remaining }) => sum + remaining, 0),
    })),
  ];
}
