import type { Call } from '../call';
import {
  getGetProjectMockHandler,
  getGetProjectWalletMockHandler,
  getListProjectPackagesMockHandler,
} from '../generated/projects/projects.msw';

const OWNER_ROLE = { id: 1, name: 'owner' };

export function projectHandlers({ store, id, now }: Call) {
  function packagesOfProject() {
    const project = store.get('projects', id);
    return store.all('creditPackages').filter(({ projectId }) => projectId === project.id);
  }

  return [
    getGetProjectMockHandler(() => {
      const { ownerId, peakRequests: _hidden, ...fields } = store.get('projects', id);
      const projectProducts = store.all('tariffs').filter(({ projectId }) => projectId === id);
      const detail = { project: { ...fields, projectProducts }, projectInvitees: [] };
      const owner = store.find('customers', ownerId);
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
