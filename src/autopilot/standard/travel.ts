import { type Action, IGNORE_STATE } from '../actions/action.ts';
import type { Npc } from '../actions/npc.ts';
import { isPlainObject } from '../values/copy.ts';
import { listOf, text } from '../values/shape.ts';
import type { Body, Villager } from './body.ts';
import { setOffForFreePoint } from './free-point.ts';
import { recallList } from './memory.ts';

/** One name or a list. None means the current location. */
type Locations = string | readonly string[];

export type OtherPlaceArgs = Locations | { readonly locations?: Locations; readonly run?: boolean };

/** Travels to a free point in one of the locations. */
export const otherPlace: Action<Npc<Body>, 'moving', OtherPlaceArgs | undefined> = ({ body, random }, state, args) => {
  switch (state) {
    case 'start': {
      const { locations = [], run } = (isPlainObject(args) ? args : { locations: args }) as Exclude<
        OtherPlaceArgs,
        Locations
      >;
      const names = listOf(text)(typeof locations === 'string' ? [locations] : locations, 'locations');
      if (body.location === undefined) return 'end';
      return setOffForFreePoint(body, random, names.length > 0 ? names : [body.location], run) ? 'moving' : 'end';
    }
    case 'moving':
      return body.moving ? 'moving' : 'end';
    case 'end':
      body.halt();
      return 'end';
  }
};

/** An action that only chooses the locations, and hands over to `otherPlace`. */
function refinement(chooseLocations: (npc: Villager) => readonly string[]): Action<Villager> {
  const action: Action<Villager> = (npc, state) => {
    if (state === 'end') return 'end';
    npc.set(otherPlace, chooseLocations(npc));
    return IGNORE_STATE;
  };
  return Object.assign(action, { handsOverTo: { other_place: otherPlace } });
}

/** Travels to a location that an exit of this one leads to. */
export const nearLocation = /* @__PURE__ */ refinement(({ body }) =>
  body.location === undefined ? [] : body.world.exitTargets(body.location),
);

/** Travels to any location. */
export const randomLocation = /* @__PURE__ */ refinement(({ body }) => body.world.locationNames);

/** Travels to one of the `interesting_places`. */
export const interestingPlace = /* @__PURE__ */ refinement((npc) => recallList(npc, 'interesting_places'));
