import { getOperation } from '../../../contract/operations';
import type { Check } from '../outcomes';
import type { Run } from '../run';
import { type Job, JOBS } from './job-table';
import type { Cause } from './rules';

type JobStatus = 'works' | 'works with less' | 'blocked' | 'not tried' | 'not judged';

/** Checks of one part of a list, which count only for a job that names them. */
const OF_A_PART = /^(search$|sort=|filter\[|invoiceLink$|userId$|type$)/;

const idOf = (entry: string) => entry.replace(/ .*/, '');

/** The check results for one entry of a job's `needs` or `uses`. */
function inspect({ ledger, seen }: Run, entry: string, showsFields: boolean) {
  const [id = '', part] = entry.split(' ');
  const { isWrite, area } = getOperation(id);
  const all = ledger.checksOf({ id });
  const [answer] = all;
  const own = all.find(({ name }) => name === part);
  // A read whose answer is usable has at worst lost some fields.
  const isFieldFault = (check: Check) => check === answer && seen.answers.has(id);

  const losses = all
    .filter((check) => check === own || !OF_A_PART.test(check.name))
    .filter((check) => showsFields || !isFieldFault(check))
    .flatMap((check) =>
      (check.findings ?? []).flatMap(({ cause: text, fix, grade }) =>
        text && grade !== 'note' ? { text, fix, isWhole: !isFieldFault(check) } : [],
      ),
    );

  const isPartUntried = part && seen.answers.has(id) && (!own || own.status === 'skipped');
  const skip = answer?.status === 'skipped' ? answer : own;
  const reason = skip?.status === 'skipped' ? skip.reason : 'The list is empty.';
  const isUntried = answer?.status === 'skipped' || Boolean(isPartUntried);
  return { id, losses, reason, isUntried, isWrite: isWrite && area !== 'auth' };
}

function whyNotJudged({ ledger, session }: Run, ids: string[]) {
  const operations = ids.map(getOperation);
  if (operations.some((operation) => ledger.checksOf(operation).length === 0))
    return 'It is outside --tag';
  const denied = operations.find((operation) => session.admits(operation) === false);
  return denied && `The account lacks ${denied.capabilities.join(' or ')}`;
}

function findCauses(run: Run, { needs = [], uses = [], rules = [], fallback }: Job) {
  // Unusable fields degrade a read-only job, but not a job that writes.
  const showsFields = !needs.some((entry) => getOperation(idOf(entry)).isWrite);
  const look = (entry: string) => inspect(run, entry, showsFields && !entry.includes(' '));
  const needed = needs.map(look);
  const used = uses.filter((entry) => !whyNotJudged(run, [idOf(entry)])).map(look);
  const isAllLost =
    needs.length === 0 && used.every(({ losses }) => losses.some(({ isWhole }) => isWhole));

  const causes = [...needed, ...used].flatMap((entry): Cause[] =>
    entry.losses.map(({ text, fix, isWhole }) => {
      const blocks = isWhole && (isAllLost || needed.includes(entry));
      return { grade: blocks ? 'blocks' : 'degrades', text, fix };
    }),
  );
  const untried = [...needed, ...used].filter(({ isUntried }) => isUntried);
  const vital = needs.length > 0 ? needed : used.filter(() => untried.length === used.length);
  const unknown = vital
    .filter(({ isUntried, isWrite }) => isUntried && !isWrite)
    .map(({ id, reason }): Cause => ({
      grade: 'unknown',
      text: `${id}: ${reason.replace(/\.$/, '')}`,
    }));

  const instead = isAllLost && fallback?.(run);
  return {
    causes: instead
      ? [instead]
      : [...causes, ...rules.flatMap((rule) => rule(run) ?? []), ...unknown],
    untriedWrites: untried.filter(({ isWrite }) => isWrite).map(({ id }) => id),
  };
}

function judge(run: Run, job: Job) {
  const { name, needs = [], uses = [] } = job;
  const verdict = (status: JobStatus, causes: Cause[], untriedWrites: string[] = []) => ({
    name,
    status,
    causes: causes.filter(({ text }, at) => causes.findIndex((one) => one.text === text) === at),
    untriedWrites,
  });

  const reasons = uses.map((entry) => whyNotJudged(run, [idOf(entry)]));
  const reason =
    needs.length > 0 ? whyNotJudged(run, needs.map(idOf)) : reasons.every(Boolean) && reasons[0];
  // A failed sign-in is reported whatever `--tag` selects.
  const isShutOut = !run.session.tokens && needs.includes('signIn');
  if (!run.session.tokens && !isShutOut)
    return verdict('not judged', [{ grade: 'unknown', text: 'Sign-in gave no token' }]);
  if (reason && !isShutOut) return verdict('not judged', [{ grade: 'unknown', text: reason }]);

  const { causes, untriedWrites } = findCauses(run, job);
  const ofGrade = (wanted: Cause['grade']) => causes.filter(({ grade }) => grade === wanted);
  if (ofGrade('blocks').length > 0) return verdict('blocked', ofGrade('blocks'));
  if (ofGrade('unknown').length > 0) return verdict('not tried', causes, untriedWrites);
  if (ofGrade('degrades').length > 0) return verdict('works with less', causes, untriedWrites);
  return verdict(untriedWrites.length > 0 ? 'not tried' : 'works', causes, untriedWrites);
}

/** Whether staff can do each of their jobs, by what the checks found. */
export const judgeJobs = (run: Run) => JOBS.map((job) => judge(run, job));
