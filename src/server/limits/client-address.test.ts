import { expect, test } from 'vitest';
import { subscriberOf } from './client-address.ts';

test.each(['eth0', 'br-lan', 'eth0.100', 'wl_0'])('a neighbour on the interface %s has an address', (name) => {
  expect(subscriberOf(`fe80::1%${name}`)).toBe('fe80::/64');
});
