// Stands in for Google's script, with the part of its interface that the console uses.
function initCodeClient({ callback, error_callback: onError }) {
  function requestCode() {
    const popup = window.open('/__sandbox/google', 'google', 'width=480,height=560');
    if (!popup) {
      onError({ type: 'popup_failed_to_open' });
      return;
    }

    const watch = setInterval(() => {
      if (!popup.closed) return;
      stopWaiting();
      onError({ type: 'popup_closed' });
    }, 200);

    function receive({ source, data }) {
      if (source !== popup) return;
      stopWaiting();
      popup.close();
      callback({ code: data });
    }

    function stopWaiting() {
      clearInterval(watch);
      window.removeEventListener('message', receive);
    }

    window.addEventListener('message', receive);
  }
  return { requestCode };
}

window.google = { accounts: { oauth2: { initCodeClient } } };
