import { MAX_NAME_CHARACTERS } from '../../core/room.ts';
import type { Store } from '../store/tables.ts';
import { accountLike } from './records.ts';

/** No account's name can hold this. */
const GUEST_MARK = '~';

/** The name that a guest plays under. One that could pass for an account's is marked, so that the guest still plays. */
export async function guestNameFor(store: Store, wanted: string): Promise<string> {
  return (await accountLike(store, wanted)) ? [GUEST_MARK, ...wanted].slice(0, MAX_NAME_CHARACTERS).join('') : wanted;
}
