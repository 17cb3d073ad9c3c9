import { z } from 'zod';
import { boolean, type Declarations, listenAddress, type SettingType, text } from './types.ts';

const HOST_AND_PORT = String.raw`(?:[a-z\d][a-z\d.-]*|\[[\da-f:.]+\])(?::(\d{1,5}))?`;

/** A browser refuses the whole list for one address that it cannot read, so each is checked at start-up. */
function iceUrls(pattern: string, example: string): SettingType<string[]> {
  const shape = new RegExp(`^${pattern}$`);
  const url = z.string().refine((text) => {
    const match = shape.exec(text);
    const port = Number(match?.[1] ?? 1);
    return match && port >= 1 && port <= 65_535;
  });
  return {
    schema: z
      .string()
      .transform((text): string[] => text.toLowerCase().match(/[^\s,]+/g) ?? [])
      .pipe(z.array(url).min(1)),
    expected: `comma-separated addresses such as ${example}`,
  };
}

export const WEBRTC_SETTINGS = {
  rtcAddress: {
    variable: 'ARENA_RTC_ADDR',
    type: listenAddress,
    meaning: 'The UDP address that all WebRTC players share. Unset: the host of ARENA_ADDR, and any free port.',
  },
  rtcPublicAddress: {
    variable: 'ARENA_RTC_PUBLIC_IP',
    type: { schema: z.union([z.ipv4(), z.ipv6()]), expected: 'an IP address' } as SettingType<string>,
    meaning: "Told to WebRTC players in place of the machine's own address, when that UDP port is forwarded to it.",
  },
  stunUrls: {
    variable: 'ARENA_STUN',
    type: iceUrls(`stun:${HOST_AND_PORT}`, 'stun:stun.example.org:3478'),
    meaning: 'STUN servers, from which both ends learn their public addresses.',
  },
  turnUrls: {
    variable: 'ARENA_TURN',
    type: iceUrls(String.raw`turns?:${HOST_AND_PORT}(?:\?transport=(?:udp|tcp))?`, 'turn:turn.example.org:3478'),
    meaning: 'TURN relays, for players who cannot reach the UDP port.',
  },
  turnSecret: {
    variable: 'ARENA_TURN_SECRET',
    type: text,
    meaning: "The relay's shared secret, from which players get credentials that last 10 minutes.",
  },
  turnUser: {
    variable: 'ARENA_TURN_USER',
    type: text,
    meaning: 'A fixed login for the relay, used when there is no secret. Every WebRTC player can read it.',
  },
  turnPassword: {
    variable: 'ARENA_TURN_PASS',
    type: text,
    meaning: 'The password of that login.',
  },
  forceRelay: {
    variable: 'ARENA_FORCE_RELAY',
    type: boolean,
    fallback: 'false',
    meaning: 'Both ends of WebRTC go through the relay, and a page that asked for WebRTC never falls back.',
  },
} as const satisfies Declarations;
