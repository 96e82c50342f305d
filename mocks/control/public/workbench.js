const search = document.querySelector('input[type=search]');
const log = document.getElementById('log');
const problem = document.querySelector('[role=alert]');

function showProblem(text) {
  problem.textContent = text;
  problem.hidden = !text;
}

function filterSwitches() {
  const words = search.value.toLowerCase().split(/\s+/);
  const rows = [...document.querySelectorAll('[data-words]')];
  for (const row of rows)
    row.hidden = !words.every((word) => row.dataset.words.toLowerCase().includes(word));
  document.getElementById('no-match').hidden = rows.some((row) => !row.hidden);
}
search.addEventListener('input', filterSwitches);

for (const select of document.querySelectorAll('select')) {
  let saved = select.value;
  select.addEventListener('change', async () => {
    const { name, value } = select;
    try {
      const body = new URLSearchParams({ operation: name, switch: value });
      const response = await fetch('/__sandbox/switches', { method: 'POST', body });
      if (!response.ok) throw new Error(await response.text());
      saved = value;
      showProblem('');
    } catch (error) {
      select.value = saved;
      showProblem(`${name} is not switched. ${error.message}`);
    }
  });
}

log.addEventListener('click', ({ target }) => {
  const id = target.dataset.find;
  if (!id) return;
  search.value = id;
  filterSwitches();
  document.querySelector(`select[name="${id}"]`)?.focus();
});

let shown;
async function refreshLog() {
  const heading = document.getElementById('calls');
  try {
    const response = await fetch('/__sandbox/calls');
    if (!response.ok) throw new Error(response.statusText);
    // The sandbox has escaped this. Unchanged rows stay, and so do the focus and a selection.
    const rows = await response.text();
    if (rows !== shown) log.innerHTML = shown = rows;
    heading.textContent = 'Calls';
  } catch {
    heading.textContent = 'Calls (the sandbox does not answer)';
  }
  setTimeout(refreshLog, 1000);
}
refreshLog();
