/** The `?invite=` of the page's address. */

export function linkedInvite(): string | undefined {
  return new URLSearchParams(location.search).get('invite')?.trim() || undefined;
}

export function linkInvite(code: string | undefined): void {
  const address = new URL(location.href);
  if (code) address.searchParams.set('invite', code);
  else address.searchParams.delete('invite');
  history.replaceState(history.state, '', address);
}
