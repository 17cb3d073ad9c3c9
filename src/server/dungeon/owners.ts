import type { Identity } from '../../core/room.ts';
import { type Owner, ownerOf } from '../accounts/holdings.ts';

/** Someone who has logged in still has what their browser began as a guest. */
export const ownersOf = ({ accountId, guestId }: Pick<Identity, 'accountId' | 'guestId'>): Owner[] => [
  ...new Set([ownerOf({ accountId, guestId }), ownerOf({ guestId })]),
];

export function accountIdOf(owner: Owner): number | null {
  const [kind, id] = owner.split(':');
  return kind === 'account' ? Number(id) : null;
}
