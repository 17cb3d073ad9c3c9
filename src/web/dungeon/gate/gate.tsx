import { useEffect, useState } from 'preact/hooks';
import type { Admission, JoinRequest, RunSummary } from '../../../dungeon/client/index.ts';
import { currentUser } from '../../account/session.ts';
import { SiteHeader } from '../../account/site-header.tsx';
import { t } from '../../shell/language.ts';
import { useObserved } from '../../shell/observable.ts';
import { IconCredit } from '../../shell/parts/icon-credit.tsx';
import type { Parting } from '../../shell/seat.ts';
import { acceptInvite, listRuns, readInvite, resumeRun, startDaily, startRun, watchRun } from '../api.ts';
import { Diorama } from './diorama.tsx';
import { Halls } from './halls.tsx';
import { HeroForm } from './hero-form.tsx';
import { partyOf, SavedRuns } from './saved-runs.tsx';
import './gate.css';

interface Props {
  /** Why the player is back here, if that needs saying. */
  parting: Parting | undefined;
  onAdmitted(admission: Admission): void;
}

/** Where a player starts a run, goes on with one, or follows a friend's link. */
export function Gate({ parting, onAdmitted }: Props) {
  const user = useObserved(currentUser);
  const [runs, setRuns] = useState<readonly RunSummary[]>([]);
  const [invitation, setInvitation] = useState<RunSummary>();
  const [notice, setNotice] = useState(parting);
  const { invite, watch, run: ownId, seed } = Object.fromEntries(new URLSearchParams(location.search));
  // Until a link has been followed, the button would start another run instead.
  const [busy, setBusy] = useState(Boolean(invite || watch || ownId));

  async function attempt(work: () => Promise<unknown>) {
    await work().catch(({ message }: Error) => setNotice({ text: message }));
    setBusy(false);
  }

  function enter(ask: () => Promise<Admission>) {
    if (busy) return;
    setBusy(true);
    setNotice(undefined);
    attempt(() => ask().then(onAdmitted));
  }

  async function load() {
    const own = await listRuns();
    setRuns(own);
    if (watch && !parting) return onAdmitted(await watchRun(watch));
    const known = own.find((each) => (invite ? each.invite === invite : each.id === ownId));
    const run = known ?? (invite ? await readInvite(invite) : undefined);
    if (run?.outcome) setNotice({ text: t('That run is over.') });
    else if (known) onAdmitted(await resumeRun(known));
    else setInvitation(run);
  }
  useEffect(() => void attempt(load), [user?.id]);

  function begin(request: JoinRequest) {
    if (notice?.needsReload) location.reload();
    else if (invitation) enter(() => acceptInvite(invitation.invite, request));
    else enter(() => startRun({ ...request, seed: seed ? Number(seed) : undefined }));
  }

  const open = invitation ? [] : runs.filter(({ outcome }) => !outcome);
  const start = open.length > 0 ? t('Start a new run') : t('Enter the dungeon');
  return (
    <div class="gate">
      <SiteHeader />
      <Diorama />
      <main class="gate-front" aria-busy={busy}>
        <header>
          <h1>{t('Dungeon')}</h1>
          <p>{invitation ? pleaOf(invitation) : t('One to four heroes, and nobody waits for a turn.')}</p>
        </header>
        <p class="notice" role="alert">
          {notice?.text}
        </p>
        {watch && (
          <button type="button" class="button" disabled={busy} onClick={() => enter(() => watchRun(watch))}>
            {t('Watch the run')}
          </button>
        )}
        <SavedRuns
          runs={open}
          onResume={(run) => enter(() => resumeRun(run))}
          onChange={(change) => attempt(() => change.then(load))}
        />
        <HeroForm
          action={notice?.needsReload ? t('Reload') : invitation ? t('Join them') : start}
          primary={open.length === 0}
          themed={!invitation}
          busy={busy}
          onSubmit={begin}
          onRetry={() => {
            setNotice(undefined);
            attempt(load);
          }}
        />
        <Halls onDaily={(request) => enter(() => startDaily(request))} />
        <small class="credit">
          <IconCredit />
        </small>
      </main>
    </div>
  );
}

function pleaOf(run: RunSummary): string {
  const values = { party: partyOf(run), depth: run.depth };
  return run.depth > 0
    ? t('{party} could use your help on floor {depth}.', values)
    : t('{party} could use your company, and will meet you in the village.', values);
}
