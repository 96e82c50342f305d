// Runs before the first paint, so that a dark page never flashes white.
{
  let mode;
  try {
    mode = JSON.parse(localStorage.getItem('validesk.theme')).value;
  } catch {
    mode = 'system';
  }
  const systemIsDark = matchMedia('(prefers-color-scheme: dark)').matches;
  document.documentElement.classList.toggle(
    'dark',
    mode === 'dark' || (mode !== 'light' && systemIsDark),
  );
}
