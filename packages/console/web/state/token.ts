const KEY = 'tenon-token';

/** Moves the token out of the address, where it would reach the history and screenshots. */
function adoptToken(): boolean {
  const given = new URLSearchParams(location.hash.slice(1)).get('token');
  if (given === null) return false;
  sessionStorage.setItem(KEY, given);
  history.replaceState(null, '', '/#/');
  return true;
}

adoptToken();
// A new console's address, pasted into this tab, differs only in its fragment.
addEventListener('hashchange', () => adoptToken() && location.reload());

export const token = sessionStorage.getItem(KEY) ?? '';
