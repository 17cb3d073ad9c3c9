import type { Action } from '../actions/action.ts';
import type { Npc } from '../actions/npc.ts';
import type { Range } from '../actions/weight.ts';
import { type Body, spotOf, type Villager } from './body.ts';
import { gapBetween, haltAndFace, isPlanStale, type Patience } from './chase.ts';
import { opposite } from './facing.ts';
import { recallList } from './memory.ts';

const TALK_SECONDS: Range = [2, 5];
const TALK_RADII = 3;
const PATIENCE: Patience = { far: 3, elsewhere: 10 };

export interface ToFriendArgs {
  /** Set by the action itself, on the friend whom it recruits. */
  readonly invitedBy: string;
}

export interface ToFriendNotes {
  partner: string;
  plannedAt: number;
  /** The partner's location at the last plan. */
  headedFor: string;
  /** Its last plan found no route. */
  stuck: boolean;
  /** When the talk ends. Whoever first sees that they have met writes it for both. */
  until: number;
}

/** Recruits a friend. The two walk up to each other and talk, until the time is up or either leaves. */
export const toFriend: Action<Villager, 'moving' | 'conversation', ToFriendArgs | undefined, ToFriendNotes> = (
  npc,
  state,
  args,
  notes,
) => {
  const { body, now } = npc;
  if (state === 'end') {
    body.halt();
    meetingOf(npc, notes)?.partner.stop();
    return 'end';
  }

  if (state === 'start') {
    npc.interruptable = false;
    if (args) notes.partner = args.invitedBy;
    else invite(npc, notes);
  }
  const meeting = meetingOf(npc, notes);
  const theirSpot = meeting && spotOf(meeting.partner.body);
  if (!meeting || !theirSpot || body.location === undefined) return 'end';
  const { partner, theirNotes } = meeting;

  const gap = gapBetween(body, partner.body);
  const within = gap <= TALK_RADII * body.radius;
  if (notes.until === undefined && within) {
    notes.until = theirNotes.until = now + npc.duration('to_friend', TALK_SECONDS);
    haltAndFace(body, partner.body);
    partner.body.halt();
    partner.body.face(opposite(body.facing));
  }
  if (notes.until !== undefined) return within && now < notes.until ? 'conversation' : 'end';

  if (isPlanStale(notes.plannedAt, now, gap, PATIENCE)) {
    // Two who each head for where the other stood can change places for ever, in a doorway or when ticks are long.
    // So a guest who has got there and missed its host waits, unless the host cannot come.
    const missed = notes.headedFor === body.location && (body.arrived || gap === Infinity);
    notes.plannedAt = now;
    notes.headedFor = theirSpot.location;
    if (args && missed && !theirNotes.stuck) body.halt();
    else notes.stuck = !body.moveTo(theirSpot);
  }
  return notes.stuck && theirNotes.stuck ? 'end' : 'moving';
};

function invite(npc: Villager, notes: Partial<ToFriendNotes>): void {
  if (npc.body.location === undefined) return;
  const available = recallList(npc, 'friends')
    .map((id) => npc.peer(id))
    .filter((friend): friend is Npc<Body> => friend !== undefined && friend !== npc && canBeInvited(friend));
  if (available.length === 0) return;
  const friend = npc.random.pick(available);
  notes.partner = friend.id;
  friend.start(toFriend, { invitedBy: npc.id });
}

function canBeInvited(friend: Npc<Body>): boolean {
  return friend.isOn && friend.body.location !== undefined && friend.interruptable && friend.actions.permits(toFriend);
}

/** The other side of the meeting, as long as it is still in it. */
function meetingOf(
  npc: Villager,
  notes: Partial<ToFriendNotes>,
): { partner: Npc<Body>; theirNotes: Partial<ToFriendNotes> } | undefined {
  const partner = notes.partner === undefined ? undefined : npc.peer(notes.partner);
  const theirNotes = partner?.notesOf(toFriend);
  return partner && theirNotes?.partner === npc.id ? { partner, theirNotes } : undefined;
}
