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

// Asks for the files that this load will need, while the main script is still on its way.
{
  const language = document.cookie.split('; ').includes('language=cs') ? 'cs' : 'en';
  let isSignedIn = false;
  try {
    isSignedIn = localStorage.getItem('validesk.auth') !== null;
  } catch {
    // Without storage, nobody arrives signed in.
  }
  for (const { content, dataset } of document.querySelectorAll('meta[name=early-file]')) {
    if ((dataset.language ?? language) !== language || ('signedIn' in dataset && !isSignedIn))
      continue;
    document.head.append(
      Object.assign(document.createElement('link'), { rel: 'modulepreload', href: content }),
    );
  }
}
