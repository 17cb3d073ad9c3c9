/** Both ways to a replay give it, or else words for the user. */

import { MAX_RECORDING_BYTES, REPLAY_EXTENSION, RecordingError } from '../../shooter/replay/blocks.ts';
import { Recording } from '../../shooter/replay/recording.ts';
import { Replay } from '../../shooter/replay/replay.ts';
import { retold, t } from '../shell/language.ts';
import { UNREACHABLE } from '../shell/seat.ts';

export interface Opened {
  readonly replay: Replay;
  readonly file: File;
}

export async function openFile(file: File): Promise<Opened | string> {
  if (file.size > MAX_RECORDING_BYTES)
    return t('A recording is at most {size} MB, and this file is larger.', { size: MAX_RECORDING_BYTES / 2 ** 20 });
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (!bytes) return t('The browser could not read that file.');
  try {
    return { replay: new Replay(new Recording(new Uint8Array(bytes))), file };
  } catch (error) {
    if (error instanceof RecordingError) return retold(error.message);
    throw error;
  }
}

export async function openLink(id: string): Promise<Opened | string> {
  let file: File;
  try {
    const response = await fetch(`api/replays/${encodeURIComponent(id)}`);
    if (!response.ok) return retold((await response.json()).error ?? UNREACHABLE);
    file = new File([await response.blob()], id + REPLAY_EXTENSION, { type: 'application/octet-stream' });
  } catch {
    return t(UNREACHABLE);
  }
  return openFile(file);
}
