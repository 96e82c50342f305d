for (const button of document.querySelectorAll('[data-code]')) {
  button.addEventListener('click', () => {
    window.opener?.postMessage(button.dataset.code, window.location.origin);
  });
}
